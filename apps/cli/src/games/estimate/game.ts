import { t } from "@numberhall/messages";
import { CIRCLE, FIELD, isFair, LINE_LEVELS, LINE_TOPICS } from "@numberhall/rules/estimate";
import type { Dot, Question, Reveal } from "@numberhall/rules/estimate";
import { choose, type Dialogue } from "../../terminal/dialogue.ts";
import { askGameLevel, nameOf, sentText, type InRound, type Settings, type TerminalGame } from "../game.ts";
import { lineWith, RULER, valueAt } from "./ruler.ts";

type Room = InRound<"estimate">;

const ANSWERS_TOLD = 8;
/** One character of the picture stands for this much of the field. */
const [CELL_WIDTH, CELL_HEIGHT] = [5, 10];

function short(value: number): number {
  return Number(value.toPrecision(Number.isInteger(value) ? 15 : 4));
}

/** These are answered with a place on the ruler, because typing the value would be no question at all. */
function usesRuler({ kind }: Question): boolean {
  return kind === "line" || kind === "scale";
}

function questionText(question: Question, name: string): string {
  const { kind, expression = "", prompt, text = "" } = question;
  if (kind === "line") return t("terminal.estimate.ask.line", { expression: expression.replace("*", " × ") });
  if (kind === "friend") return t("terminal.estimate.ask.friend", { name, prompt: sentText(prompt) });
  if (kind === "scale") return t("terminal.estimate.ask.scale", { name });
  return kind === "dots" ? t("terminal.estimate.ask.dots") : text;
}

function endsOf({ min, max, low, high }: Question): [string, string] {
  return low ? [sentText(low), sentText(high)] : [String(min), String(max)];
}

function picture(dots: readonly Dot[]): string[] {
  const rows = Array.from({ length: FIELD.height / CELL_HEIGHT }, () =>
    Array<string>(FIELD.width / CELL_WIDTH).fill(" "),
  );
  for (const [x, y] of dots) rows[Math.floor(y / CELL_HEIGHT)]?.splice(Math.floor(x / CELL_WIDTH), 1, "o");
  return rows.map((row) => row.join("").trimEnd());
}

function revealLines(room: Room, reveal: Reveal, index: number, commitment: string | undefined): string[] {
  const { round, you } = room;
  const { question, truth, answers, others, closestIds, wildestId } = reveal;
  const own = round.marks?.[index];
  const named = round.company === "pupils" ? [] : answers.filter(({ playerId }) => playerId !== you.id);
  const marks = [...others, ...answers.map(({ value }) => value)].map((value) => ({ value, sign: "o" }));
  if (own?.value !== undefined) marks.push({ value: own.value, sign: "@" });
  const isUnfair = commitment !== undefined && !isFair(round.proofId, round.number, reveal, commitment);
  return [
    ...lineWith(question, endsOf(question), [...marks, { value: truth, sign: "*" }]),
    t("terminal.estimate.truth", { truth: short(truth), unit: question.unit ? ` ${question.unit}` : "" }),
    ...named
      .slice(0, ANSWERS_TOLD)
      .map(({ playerId, value, points }) =>
        t("terminal.estimate.answer", { name: nameOf(room, playerId), value: short(value), points }),
      ),
    ...(reveal.count > 1 && closestIds.length > 0
      ? [t("terminal.estimate.closest", { names: closestIds.map((id) => nameOf(room, id)) })]
      : []),
    ...(wildestId ? [t("terminal.estimate.wildest", { name: nameOf(room, wildestId) })] : []),
    ...(own?.value === undefined
      ? []
      : [t("terminal.estimate.yours", { value: short(own.value), accuracy: own.accuracy ?? 0 })]),
    ...(own ? [t("terminal.estimate.earned", { points: own.points, won: own.won ?? 0 })] : []),
    ...(isUnfair ? [t("terminal.room.unfair")] : []),
  ];
}

function questionLines(room: Room, question: Question): string[] {
  const { reveals, questions, isReplacement, stage, point } = room.round;
  const place = reveals.length + Number(stage !== "reveal");
  return [
    "",
    ...(isReplacement ? [t("terminal.estimate.replaced")] : []),
    t("terminal.estimate.question", {
      place,
      questions,
      text: questionText(question, nameOf(room, question.subjectId ?? "")),
    }),
    ...(usesRuler(question)
      ? [
          ...lineWith(question, endsOf(question), point === undefined ? [] : [{ value: point, sign: "*" }]),
          RULER,
        ]
      : []),
  ];
}

function narrate(room: Room, earlier: Room | null): string[] {
  const [{ round }, before] = [room, earlier?.round];
  const { question, reveals, markers, clue, stage, ending, standing } = round;
  const told = before?.reveals.length ?? reveals.length - Number(stage === "reveal");
  const revealed = reveals.flatMap((reveal, index) => {
    const seen = before?.question?.number === reveal.question.number ? before.question.commitment : undefined;
    return index < told ? [] : revealLines(room, reveal, index, seen);
  });
  const asked = question && question.number !== before?.question?.number ? questionLines(room, question) : [];
  const isNewStage = asked.length > 0 || stage !== before?.stage;
  return [
    ...(stage === "reveal" ? [...asked, ...revealed] : [...revealed, ...asked]),
    ...(isNewStage && stage === "placing" && question?.kind === "scale"
      ? [clue === undefined ? t("terminal.estimate.clueAloud") : t("terminal.estimate.clue", { clue })]
      : []),
    ...(isNewStage && markers && question
      ? markers.map(({ playerId, value }, index) =>
          t("terminal.estimate.marker", {
            number: index + 1,
            line: lineWith(question, ["", ""], [{ value, sign: "o" }])[1] ?? "",
            name: playerId ? nameOf(room, playerId) : "",
          }),
        )
      : []),
    ...(ending && !before?.ending && standing
      ? ["", t("terminal.estimate.total", { points: standing.points, accuracy: standing.accuracy ?? 0 })]
      : []),
  ];
}

function prompt({
  round: { question, mayAct, stage, role, dots, markers = [], company },
}: Room): string | string[] | null {
  if (!question || !mayAct) return null;
  if (stage === "reveal") return t("terminal.prompt.goOn");
  if (stage === "betting") return t("terminal.estimate.prompt.back", { count: markers.length });
  if (stage === "clue")
    return role === "subject" ? t("terminal.estimate.prompt.clue", { typed: company === "friends" }) : null;
  if (usesRuler(question)) return t("terminal.estimate.prompt.ruler");
  const text = t("terminal.estimate.prompt.number", {
    min: question.min,
    max: question.max,
    kind: question.kind,
  });
  return dots ? [...picture(dots), text] : text;
}

async function askSettings(dialogue: Dialogue): Promise<Settings | null> {
  const choices = [undefined, ...LINE_TOPICS, "dots" as const].map((topic) => ({
    topic,
    label: t("terminal.estimate.topic", { topic: topic?.replace("-", "_") ?? "any", circle: CIRCLE }),
  }));
  const chosen = await choose(dialogue, t("terminal.estimate.topics"), choices, choices[0]);
  const level = chosen && (await askGameLevel(dialogue, LINE_LEVELS, 3));
  return (
    level && { ...level, ...(chosen.topic === "dots" ? { kinds: [chosen.topic] } : { topic: chosen.topic }) }
  );
}

export const estimate: TerminalGame<"estimate"> = {
  title: t("terminal.estimate.title"),
  narrate,
  prompt,
  action({ round: { question, stage, markers } }, line) {
    if (!question) return null;
    const fields = { question: question.number };
    if (stage === "reveal") return { action: "next", ...fields };
    if (stage === "betting") return { action: "back", ...fields, value: markers?.[Number(line) - 1]?.value };
    if (stage === "clue") return { action: "clue", ...fields, text: line || undefined };
    if (question.kind === "dots" && /^s(kip)?$/i.test(line)) return { action: "sit-out", ...fields };
    if (usesRuler(question))
      return valueAt(question, line) === null
        ? t("terminal.estimate.notRuler")
        : { action: "place", ...fields, value: valueAt(question, line) };
    return { action: "place", ...fields, value: line };
  },
  review: ({ reveals }) =>
    reveals.flatMap(({ question, truth, answers }) => [
      t("terminal.estimate.reviewed", { question: questionText(question, ""), truth: short(truth) }),
      ...answers.map(
        ({ value, accuracy }) => `  ${t("terminal.estimate.yours", { value: short(value), accuracy })}`,
      ),
    ]),
  askSettings,
  solo: { label: t("terminal.estimate.solo"), settings: { questionSeconds: 0 } },
};
