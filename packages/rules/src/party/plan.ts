// A Party match deals each round only when it is due, so that it suits whoever is there by then.

import type { Message } from "@numberhall/messages";
import { pick, type Random } from "../core/random.ts";
import { GAME_NAMES, gameNamed, type AnyGame, type GameName } from "../games/registry.ts";

/** Time to take in a round's line and its picture. */
const INTRO_SECONDS = 4;

export interface PartyRound {
  readonly kind: string;
  readonly game: GameName;
  readonly settings: AnyGame["settings"];
  readonly intro: Message;
}

/** `played` holds the kinds of the match's rounds so far. */
export function nextPartyRound(
  played: readonly string[],
  isFinale: boolean,
  players: number,
  random: Random,
): PartyRound {
  const offers = GAME_NAMES.flatMap((game) => (gameNamed(game).party ?? []).map((kind) => ({ game, kind })))
    .filter(({ kind }) => kind.name !== played.at(-1) && (isFinale ? kind.finale : kind.quota(players) > 0))
    .map((offer) => ({
      ...offer,
      left: offer.kind.quota(players) - played.filter((name) => name === offer.kind.name).length,
    }));
  // A kind with more rounds left is drawn sooner, so that they do not pile up at the end.
  const deck = offers.flatMap((offer) => Array.from({ length: Math.max(0, offer.left) ** 2 }, () => offer));
  const mostLeft = Math.max(...offers.map(({ left }) => left));
  const { game, kind } = pick(
    deck.length > 0 ? deck : offers.filter(({ left }) => left === mostLeft),
    random,
  );
  const { settings, intro } = kind.plan(random);
  const parsed = gameNamed(game).parseSettings({ ...settings, countdownSeconds: INTRO_SECONDS });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return { kind: kind.name, game, settings: parsed.value, intro };
}
