import { t } from "@numberhall/messages";
import {
  CLUE_LEVELS,
  fitting,
  isFair,
  messageOf,
  type SeenClue,
  type SolvedPuzzle,
} from "@numberhall/rules/clues";
import { askGameLevel, nameOf, sentText, type InRound, type TerminalGame } from "../game.ts";

type Room = InRound<"clues">;

function revealLines({ round }: Room, puzzle: SolvedPuzzle, commitment: string | undefined): string[] {
  const { secret, clues, points = 0 } = puzzle;
  let left: readonly number[] | undefined;
  return [
    t("terminal.clues.secret", { secret, points }),
    ...clues.map(({ message, fits }) => {
      left = fits.filter((value) => left?.includes(value) ?? true);
      return t("terminal.clues.leaves", { clue: sentText(message), count: left.length });
    }),
    ...(commitment !== undefined && !isFair(round, puzzle, commitment) ? [t("terminal.room.unfair")] : []),
  ];
}

function narrate(room: Room, earlier: Room | null): string[] {
  const { table, clues, shown, puzzles, grid, puzzleCount, ending, standing } = room.round;
  if (!table) return earlier ? [] : [t("terminal.clues.watching")];
  const before = earlier?.round;
  const same = before?.table?.puzzle === table.puzzle ? before : undefined;
  const isNew = ({ message }: SeenClue, known: readonly SeenClue[] = []): boolean =>
    known.every((clue) => sentText(clue.message) !== sentText(message));
  const others = table.members.filter(({ playerId }) => playerId !== room.you.id);
  const proposed = (id: string): number | undefined =>
    same?.table?.members.find(({ playerId }) => playerId === id)?.proposal;
  return [
    ...(before || others.length === 0
      ? []
      : [t("terminal.clues.table", { names: others.map(({ playerId }) => nameOf(room, playerId)) })]),
    ...puzzles.flatMap((puzzle, index) =>
      index < (before?.puzzles.length ?? puzzles.length)
        ? []
        : revealLines(
            room,
            puzzle,
            before?.table?.puzzle === index + 1 ? before.table.commitment : undefined,
          ),
    ),
    ...(same || table.stage !== "solving"
      ? []
      : ["", t("terminal.clues.puzzle", { number: table.puzzle, count: puzzleCount, grid })]),
    ...clues
      .filter((clue) => isNew(clue, same?.clues))
      .map(({ message }) => t("terminal.clues.own", { clue: sentText(message) })),
    ...shown
      .filter((clue) => isNew(clue, same?.shown))
      .map(({ playerId, message }) =>
        t("terminal.clues.shown", { name: nameOf(room, playerId), clue: sentText(message) }),
      ),
    ...others.flatMap(({ playerId, proposal }) =>
      proposal === undefined || proposal === proposed(playerId)
        ? []
        : [t("terminal.clues.proposes", { name: nameOf(room, playerId), value: proposal })],
    ),
    ...(table.lead && table.lead.value !== same?.table?.lead?.value
      ? [t("terminal.clues.lead", { value: table.lead.value })]
      : []),
    ...(table.stage === "solving" && table.wrong.length > (same?.table?.wrong.length ?? 0)
      ? [
          t("terminal.clues.wrong", { value: table.wrong.at(-1) ?? 0 }),
          ...clues
            .filter(({ broken }) => broken)
            .map(({ message }) => t("terminal.clues.broken", { clue: sentText(message) })),
        ]
      : []),
    ...(ending && !before?.ending && standing
      ? ["", t("terminal.clues.total", { points: standing.points })]
      : []),
  ];
}

export const clues: TerminalGame<"clues"> = {
  title: t("terminal.clues.title"),
  narrate,
  prompt({ round: { table, standing, company, clues: own }, you }) {
    const member = table?.members.find(({ playerId }) => playerId === you.id);
    if (!table || standing?.status !== "solving") return null;
    if (table.stage === "reveal") return member?.wantsNext ? null : t("terminal.prompt.goOn");
    const canShow = company !== "pupils" && table.members.length > 1 && own.some(({ shown }) => !shown);
    return t("terminal.clues.prompt", { canShow });
  },
  action({ round: { table } }, line) {
    if (table?.stage === "reveal") return { action: "next" };
    return /^s(how)?$/i.test(line) ? { action: "show" } : null;
  },
  review: ({ tables, grid }) =>
    (tables[0]?.puzzles ?? []).flatMap(({ secret, points = 0, clues: all }) => [
      t("terminal.clues.secret", { secret, points }),
      ...all.map((clue, index) =>
        t("terminal.clues.leaves", {
          clue: sentText(messageOf(clue)),
          count: fitting(all.slice(0, index + 1), grid).length,
        }),
      ),
    ]),
  askSettings: (dialogue) => askGameLevel(dialogue, CLUE_LEVELS, 2),
  solo: { label: t("terminal.clues.solo"), settings: { roundSeconds: 0 } },
};
