import { revealSteps } from "@numberhall/rules/clues";
import { sentences, t } from "../../app/text.ts";
import { noteCommitment } from "../../components/fairness/commitments.ts";
import type { PlayParts } from "../game.ts";
import { CLUES_EXAMPLE } from "./example.ts";
import { finaleOf } from "./finale.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Seating from "./Seating.svelte";
import Settings from "./Settings.svelte";

export default {
  modes: MODES,
  question: (_room, { clues, shown }) =>
    clues.length === 0
      ? ""
      : sentences(...[...clues, ...shown].map((clue) => t(clue.message)), t("page.clues.which")),
  summary: ({ settings: { level, about } }) => [
    t("page.modes.levelNumber", { level }),
    // The notes name what each level adds about divisors.
    ...(about === "digits" ? [] : [t("page.clues.levelNote", { level })]),
  ],
  examples: () => [CLUES_EXAMPLE],
  prompt: ({ round }) =>
    round?.standing?.status === "solving" && round.table?.stage === "solving" ? t("page.clues.which") : null,
  stake: ({ round }) => (round?.standing?.status === "solving" ? "round" : null),
  placeIn: ({ tables }, id) => tables.find(({ playerIds }) => playerIds.includes(id))?.progress?.place,
  isRevealing: ({ round }) => round?.table?.stage === "reveal",
  revealSteps(room) {
    const puzzle = finaleOf(room);
    return puzzle ? revealSteps(puzzle) : [];
  },
  onView(room) {
    const table = room.round?.table;
    if (table)
      noteCommitment(
        room,
        table.commitment,
        table.stage === "solving" && table.wrong.length === 0,
        table.puzzle,
      );
  },
  seatingIn: ({ tableCount, tables }) =>
    tableCount > 1 && tables.some(({ playerIds }) => playerIds.length > 1) ? Seating : undefined,
  Settings,
  Round,
  HowToPlay,
} satisfies PlayParts<"clues">;
