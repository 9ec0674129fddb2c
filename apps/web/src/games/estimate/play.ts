import type { RoomOf, RoundOf } from "@numberhall/protocol";
import { CIRCLE, hasSubject } from "@numberhall/rules/estimate";
import { language } from "../../app/language.svelte.ts";
import { sentences, t } from "../../app/text.ts";
import { noteCommitment } from "../../components/fairness/commitments.ts";
import { placeIn } from "../../components/standings.ts";
import type { Authoring, PlayParts } from "../game.ts";
import { estimateExamples } from "./examples.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { endsOf, questionText } from "./wording.ts";

type Room = RoomOf<"estimate">;

/** The kinds of question that the room's next round, or this one, can have. */
function likelyKinds({ settings, playerCount, public: isPublic }: Room): Room["settings"]["kinds"] {
  const kinds = settings.kinds.filter((kind) => !hasSubject(kind) || (playerCount >= CIRCLE && !isPublic));
  return kinds.length > 0 ? kinds : settings.kinds;
}

function summary(room: Room): string[] {
  const { topic, level, bets, questions } = room.settings;
  const kinds = likelyKinds(room);
  return [
    t("page.estimate.settings.count", { questions }),
    ...kinds.map((kind) =>
      kind === "line" && topic ? t("page.estimate.topic", { topic }) : t("page.estimate.kind", { kind }),
    ),
    kinds.includes("line") && t("page.modes.levelNumber", { level }),
    bets && t("page.estimate.settings.bets"),
  ].filter((rule) => rule !== false);
}

function onView(room: Room): void {
  const { round, phase } = room;
  if (phase === "countdown" && likelyKinds(room).some(hasSubject)) void language.load("prompt");
  if (!round?.question) return;
  const isEarly = round.placed === undefined && round.stage !== "betting" && round.stage !== "reveal";
  noteCommitment(room, round.question.commitment, isEarly, round.question.number);
}

function question(_room: Room, { question: asked, stage, clue }: RoundOf<"estimate">): string {
  if (!asked || stage === "reveal") return "";
  const [low, high] = endsOf(asked);
  return sentences(
    questionText(asked),
    clue !== undefined && t("page.estimate.clue.quoted", { clue }),
    asked.kind !== "scale" && t("page.estimate.marker.ends", { low, high }),
  );
}

export async function loadAuthoring(): Promise<Authoring> {
  return (await import("./own/authoring.ts")).default;
}

export default {
  modes: MODES,
  question,
  summary,
  examples: (settings, room) => estimateExamples(room ? { ...settings, kinds: likelyKinds(room) } : settings),
  prompt({ round }) {
    if (!round?.mayAct || round.stage === "reveal") return null;
    const isWaiting = round.stage === "clue" && round.role !== "subject";
    return isWaiting ? null : t("page.estimate.yourMove", { stage: round.stage });
  },
  stake: ({ round }) => (round?.standing && !round.ending && round.role !== "out" ? "round" : null),
  isRevealing: ({ round }) => round?.stage === "reveal",
  placeIn,
  onView,
  Settings,
  Round,
  HowToPlay,
} satisfies PlayParts<"estimate">;
