import type { RoomOf } from "@numberhall/protocol";
import { counted } from "@numberhall/rules";
import type { GameParts } from "../game.ts";
import { amend } from "./amend.ts";
import HowToPlay from "./HowToPlay.svelte";
import MoreSettings from "./MoreSettings.svelte";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { rangeText } from "./wording.ts";

function summary({ round, settings, options }: RoomOf<"guess">): string[] {
  const rules = round ?? settings;
  const winner = rules.win === "fewest" ? "Fewest attempts wins" : "Fastest wins";
  if (options.mixed && !round) return ["A new twist every round", winner];
  return [
    rangeText(rules.min, rules.max),
    counted(rules.maxAttempts, "attempt"),
    rules.allowed !== "any" && `Only ${rules.allowed} numbers`,
    rules.hints !== "none" && "Hints",
    rules.board === "open" && "Everyone sees every guess",
    rules.secrets === "own" && "Your own secret number",
    winner,
  ].filter((rule) => rule !== false);
}

export const guessParts: GameParts<"guess"> = {
  summary,
  prompt: ({ round }) => (round?.standing?.status === "guessing" ? "Your guess!" : null),
  amend,
  Settings,
  MoreSettings,
  Round,
  HowToPlay,
};
