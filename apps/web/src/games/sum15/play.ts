import type { RoomOf, RoundOf } from "@numberhall/protocol";
import {
  boardIn,
  boardOf as tilesIn,
  labelOf,
  ruleMessage,
  withTurnSeconds,
  type Sum15Settings,
} from "@numberhall/rules/sum15";
import { expressionText } from "../../app/numbers.ts";
import { router } from "../../app/router.svelte.ts";
import { sentences, t } from "../../app/text.ts";
import { nameIn } from "../../components/players.ts";
import type { PlayParts } from "../game.ts";
import { sum15Example } from "./example.ts";
import HowToPlay from "./HowToPlay.svelte";
import { MODES } from "./modes.ts";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";
import { hasTable } from "./table.ts";

function summary(room: RoomOf<"sum15">): string[] {
  const { settings, options, playerCount } = room;
  // The big screen must not name the players of one game among many.
  const isOneOfMany = router.route.screen === "big-screen" && (room.round?.tableCount ?? 0) > 1;
  const round = isOneOfMany ? null : room.round;
  const isUndealt = !round && settings.tiles === "dealt";
  const rule = isUndealt
    ? t("page.sum15.summary.dealt")
    : t(ruleMessage(round ? tilesIn(round) : boardIn({ settings })));
  if (!round) {
    const hasCrowd = options.pairing === "all" || (options.pairing === "winner" && playerCount > 2);
    return hasCrowd ? [rule, t("page.sum15.summary.paired", { pairing: options.pairing })] : [rule];
  }
  if (!hasTable(round)) return [rule];
  const [first, second] = round.playerIds;
  return [rule, t("page.sum15.summary.seats", { first: nameIn(room, first), second: nameIn(room, second) })];
}

function amend(
  { settings, players, options }: RoomOf<"sum15">,
  change: Partial<Sum15Settings>,
): Record<string, unknown> {
  // The server chooses the clock by who is seated. Sending its choice back would fix it for good.
  const { turnSeconds, ...chosen } = settings;
  const entrants = players.map(({ id, level }) => ({ id, kind: level ?? ("person" as const) }));
  const filledIn = withTurnSeconds(chosen, entrants, options.pairing !== "one").turnSeconds;
  // Any other board is played with three tiles, so whichever of the two is chosen last undoes the other.
  if (change.tiles && change.tiles !== "classic") chosen.rule = "three";
  if (change.rule === "any") chosen.tiles = "classic";
  return { ...chosen, ...(turnSeconds !== filledIn && { turnSeconds }), ...change };
}

function isPlaying({ round, you }: RoomOf<"sum15">): boolean {
  return round !== null && round.playerIds.includes(you.id) && !round.outcome;
}

/** Whether the match is between the same two, and ends if either goes. */
function isDuel({ options, match, round }: RoomOf<"sum15">): boolean {
  if (match.endless || round?.queue) return false;
  return options.pairing !== "all" && !options.party && match.rounds > 1 && !match.over;
}

function stake(room: RoomOf<"sum15">): "round" | "match" | null {
  if (room.you.inRound && isDuel(room)) return "match";
  return isPlaying(room) ? "round" : null;
}

function endWarning(room: RoomOf<"sum15">, removedId?: string): string | false {
  const loss = isPlaying(room) && t("page.sum15.endWarning");
  if (removedId === undefined) return room.round?.tableCount === 1 && loss;
  if (!room.round?.playerIds.includes(removedId)) return false;
  return sentences(loss, isDuel(room) && t("page.sum15.endsMatch"));
}

/** Against the computer a game counts for its level's board, and between people for the ratings. */
function boardOf({ round, players }: RoomOf<"sum15">): string | undefined {
  if (!round || round.tiles) return undefined;
  const level = players.length === 2 && players.find((player) => player.level)?.level;
  return level ? `board=computer&level=${level}` : "board=rating";
}

function question({ you }: RoomOf<"sum15">, round: RoundOf<"sum15">): string {
  const board = tilesIn(round);
  const written = (tiles: readonly number[]): string[] =>
    tiles.map((tile) => expressionText(String(labelOf(board, tile))));
  const hand = round.hands[you.id] ?? [];
  return sentences(
    t(ruleMessage(board)),
    hand.length > 0 && t("page.target.spoken.tiles", { tiles: written(hand) }),
    round.turn === you.id && t("page.read.tiles", { tiles: written(round.available) }),
  );
}

export default {
  modes: MODES,
  question,
  summary,
  prompt: ({ round, you }) => (round?.turn === you.id ? t("page.sum15.prompt") : null),
  stake,
  endWarning,
  amend,
  examples: (settings) => [sum15Example(settings)],
  boardOf,
  Settings,
  Round,
  HowToPlay,
} satisfies PlayParts<"sum15">;
