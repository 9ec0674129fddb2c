import type { RoomOf, RoundOf } from "@numberhall/protocol";
import { nameText } from "../../app/names.ts";
import { sentences, t } from "../../app/text.ts";
import { noteCommitment } from "../../components/fairness/commitments.ts";
import { nameIn } from "../../components/players.ts";
import type { PlayParts } from "../game.ts";
import { BLUFF_EXAMPLE } from "./example.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { answerText, waitingText } from "./wording.ts";

/** The ending, the secret, the lie and the calls. The points come with the rest of the results. */
const REVEAL_STEPS = [1_900, 1_900, 1_900, 1_900];

function summary(room: RoomOf<"bluff">): string[] {
  const { round, settings, hostName, match } = room;
  if (round) return [t("page.bluff.keeps", { name: nameIn(room, round.keeperId) })];
  if (match.turns) return [t("page.bluff.summary.turns", { turns: match.turns })];
  const chosen =
    settings.keeper === "host" ? hostName : room.players.find(({ id }) => id === settings.keeper)?.name;
  return [chosen ? t("page.bluff.keeps", { name: nameText(chosen) }) : t("page.bluff.summary.changes")];
}

function question(room: RoomOf<"bluff">, round: RoundOf<"bluff">): string {
  const { guesses, role, stage, turn } = round;
  if (role === "keeper" && stage !== "guessing")
    return t("page.bluff.keep.task", { stage, value: guesses.at(-1)?.value ?? 0 });
  const answered = guesses.filter(({ feedback }) => feedback);
  const last = answered.at(-1);
  return sentences(
    last && answerText(last, answered.length, nameIn(room, last.playerId)),
    turn === room.you.id ? t("page.bluff.yourTurn") : waitingText(room, round),
  );
}

export default {
  modes: MODES,
  question,
  summary,
  examples: () => [BLUFF_EXAMPLE],
  prompt({ round, you }) {
    if (round?.turn === you.id) return t("page.bluff.yourTurn");
    return round?.role === "keeper" && round.stage !== "guessing"
      ? t("page.bluff.yourMove", { stage: round.stage })
      : null;
  },
  stake: ({ round }) =>
    round && !round.ending && (round.role === "keeper" || round.role === "guesser") ? "round" : null,
  revealSteps: ({ round }) => (round?.secret === undefined || round.guesses.length === 0 ? [] : REVEAL_STEPS),
  onView: (room) =>
    noteCommitment(room, room.round?.commitment, !room.round?.guesses.some(({ feedback }) => feedback)),
  Settings,
  Round,
  HowToPlay,
} satisfies PlayParts<"bluff">;
