import type { RoomOf } from "@numberhall/protocol";
import { t } from "../../app/text.ts";
import { noteCommitment } from "../../components/fairness/commitments.ts";
import type { PlayParts } from "../game.ts";
import { amend } from "./amend.ts";
import { boardQueryOf } from "./standings.ts";
import HowToPlay from "./HowToPlay.svelte";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { primerFor, variantName } from "./variants.ts";

function summary({ round, settings, options }: RoomOf<"guess">): string[] {
  const rules = round ?? settings;
  const winner = t("page.guess.summary.win", { win: rules.win });
  if (options.mixed && !round) return [t("page.guess.summary.twists"), winner];
  const { variant = "plain", length = 3 } = rules;
  if (variant === "sprint") return [t(variantName(variant)), t("page.guess.summary.sprint")];
  return [
    variant === "lie" && t(variantName(variant)),
    variant === "digits"
      ? t("page.guess.digits.count", { length })
      : t("page.guess.range", { low: rules.min, high: rules.max }),
    t("page.guess.attempts", { attempts: rules.maxAttempts }),
    rules.allowed !== "any" && t("page.guess.summary.allowed", { allowed: rules.allowed }),
    rules.hints !== "none" && t("page.guess.summary.hints"),
    rules.board === "open" && t("page.guess.summary.open"),
    rules.secrets === "own" && t("page.guess.summary.ownSecret"),
    winner,
  ].filter((rule) => rule !== false);
}

export default {
  summary,
  prompt: ({ round }) => (round?.standing?.status === "guessing" ? t("page.guess.prompt") : null),
  stake: ({ round }) => (round?.standing?.status === "guessing" ? "round" : null),
  endWarning: ({ round }) =>
    round?.standing?.status === "guessing" && round.guesses.length > 0 && t("page.guess.endWarning"),
  amend,
  primer: primerFor,
  boardOf: ({ round }) => (round ? boardQueryOf(round) : undefined),
  placeIn: ({ standings, formerStandings = [] }, id) =>
    [...standings, ...formerStandings].find(({ playerId }) => playerId === id)?.place,
  Settings,
  Round,
  HowToPlay,
  onView: (room) =>
    noteCommitment(room, room.round?.commitment, room.round?.guesses.length === 0 && !room.round.previous),
} satisfies PlayParts<"guess">;
