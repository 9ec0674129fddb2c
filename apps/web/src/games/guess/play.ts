import type { RoomOf, RoundOf } from "@numberhall/protocol";
import {
  CUSTOM_ONLY,
  parseGuessSettings,
  scaled,
  type DecimalPlaces,
  type GuessSettings,
} from "@numberhall/rules/guess";
import { sentences, t } from "../../app/text.ts";
import { noteCommitment } from "../../components/fairness/commitments.ts";
import type { PlayParts } from "../game.ts";
import { boardQueryOf } from "./standings.ts";
import { raceExample } from "./examples.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { revealSteps } from "./stage/unfolding.ts";
import { variantName } from "./variants.ts";
import { feedbackText, placesText } from "./wording.ts";

type Room = RoomOf<"guess">;

function usualRange(places: DecimalPlaces = 0): { min: number; max: number } {
  return places === 0 ? { min: 1, max: 100 } : { min: 0, max: places === 1 ? 10 : 1 };
}

/** Decimals rule out even and odd numbers and divisors. A range that the host typed stays, if the places allow it. */
function fittedTo(places: DecimalPlaces, settings: GuessSettings): Partial<GuessSettings> {
  const [{ min, max, hints }, usual] = [settings, usualRange(settings.places)];
  const isKept =
    (min !== usual.min || max !== usual.max) &&
    parseGuessSettings({ difficulty: "custom", min, max, places }).ok;
  const range = isKept ? { min, max } : usualRange(places);
  // More places make more numbers, and halving must still be able to find any of them.
  const needed = Math.ceil(Math.log2(scaled(range.max - range.min, places) + 2));
  return {
    ...range,
    maxAttempts: Math.max(settings.maxAttempts, places > 0 ? needed : 0),
    ...(places > 0 && { allowed: "any", hints: hints === "divisor" ? "none" : hints }),
  };
}

function amend({ settings }: Room, change: Partial<GuessSettings>): Record<string, unknown> {
  const { variant = "plain" } = settings;
  const amended = { ...settings, ...change };
  if (change.places !== undefined) Object.assign(amended, fittedTo(change.places, settings));
  // Own secrets and an open board exclude each other, so the one just chosen switches the other off.
  if (change.board === "open") amended.secrets = "shared";
  if (change.secrets === "own") amended.board = "private";
  const refused: readonly string[] =
    variant === "plain" && amended.difficulty === "custom" ? [] : CUSTOM_ONLY;
  return Object.fromEntries(Object.entries(amended).filter(([key]) => !refused.includes(key)));
}

function summary({ round, settings, options, you }: Room): string[] {
  const rules = round ?? settings;
  const winner = you.calm ? [] : [t("page.guess.summary.win", { win: rules.win })];
  if (options.mixed && !round) return [t("page.guess.summary.twists"), ...winner];
  const { variant = "plain", length = 3 } = rules;
  if (variant === "sprint") return [t(variantName(variant)), t("page.guess.summary.sprint")];
  return [
    variant === "lie" && t(variantName(variant)),
    variant === "digits"
      ? t("page.guess.digits.count", { length })
      : t("page.guess.range", { low: rules.min, high: rules.max }),
    rules.places !== undefined && t("page.guess.summary.places", { places: rules.places }),
    t("page.guess.attempts", { attempts: rules.maxAttempts }),
    rules.allowed !== "any" && t("page.guess.summary.allowed", { allowed: rules.allowed }),
    rules.hints !== "none" && t("page.guess.summary.hints"),
    rules.board === "open" && t("page.guess.summary.open"),
    rules.secrets === "own" && t("page.guess.summary.ownSecret"),
    ...winner,
  ].filter((rule) => rule !== false);
}

function question(_room: Room, round: RoundOf<"guess">): string {
  const { guesses, length, allowed, min, max } = round;
  const task = length
    ? t("page.guess.spoken.code", { length })
    : t("page.guess.spoken.go", { allowed, min, max });
  const last = guesses.at(-1);
  if (last) return sentences(feedbackText(last), t("page.read.again"));
  return sentences(task, placesText(round));
}

export default {
  modes: MODES,
  question,
  summary,
  prompt: ({ round }) => (round?.standing?.status === "guessing" ? t("page.guess.prompt") : null),
  stake: ({ round }) => (round?.standing?.status === "guessing" ? "round" : null),
  endWarning: ({ round }, removedId) =>
    !removedId &&
    round?.standing?.status === "guessing" &&
    round.guesses.length > 0 &&
    t("page.guess.endWarning"),
  amend,
  revealSteps,
  examples: (settings, room) => [raceExample(room?.round ?? settings)],
  boardOf: ({ round }) => (round ? boardQueryOf(round) : undefined),
  placeIn: ({ standings, formerStandings = [] }, id) =>
    [...standings, ...formerStandings].find(({ playerId }) => playerId === id)?.place,
  Settings,
  Round,
  HowToPlay,
  onView: (room) =>
    noteCommitment(room, room.round?.commitment, room.round?.guesses.length === 0 && !room.round.previous),
} satisfies PlayParts<"guess">;
