import { revealOf } from "@numberhall/rules/target";
import { sentences, t } from "../../app/text.ts";
import { placeIn } from "../../components/standings.ts";
import type { PlayParts } from "../game.ts";
import { targetExample } from "./example.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";

export default {
  modes: MODES,
  question: (_room, { target, tiles }) =>
    sentences(
      `${t("page.target.make", { target: target ?? 0 })}.`,
      t("page.target.spoken.tiles", { tiles: tiles.map(String) }),
    ),
  summary: ({ settings: { level } }) => [
    t("page.modes.levelNumber", { level }),
    t("page.target.levelNote", { level }),
  ],
  examples: ({ level }) => [targetExample(level)],
  prompt: ({ round }) =>
    round?.standing?.status === "looking" ? t("page.target.make", { target: round.target ?? 0 }) : null,
  stake: ({ round }) => (round?.standing?.status === "looking" ? "round" : null),
  placeIn,
  revealSteps: ({ round }) => (round ? revealOf(round).map(({ ms }) => ms) : []),
  Settings,
  Round,
  HowToPlay,
} satisfies PlayParts<"target">;
