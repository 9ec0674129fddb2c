import { accept, isLevel, randomHex, refuse, type AnyGame, type Decision } from "@numberhall/rules";
import { censusOf } from "./census.ts";
import type { Draft } from "./draft.ts";
import { runningRound, type RoomState, type Round, type Seated } from "./state.ts";

/** Someone who is only reloading the page is still dealt in. */
const STILL_EXPECTED_MS = 30_000;

function entrantsOf(room: RoomState, now: number): Seated[] {
  return censusOf(room).players.filter(
    ({ awaySince }) => awaySince === null || now - awaySince < STILL_EXPECTED_MS,
  );
}

export function startRound(draft: Draft): Decision<undefined> {
  const { room, game } = draft;
  const { now, random } = draft.moment;
  const { practice, listed, mixed, pairing } = room.options;
  if (runningRound(room)) return refuse("wrong_phase", "A round is already being played.");
  const entrants = entrantsOf(room, now);
  if (practice && entrants.filter(({ kind }) => !isLevel(kind)).length > 1) {
    return refuse("invalid_request", "Practice is for one player. Switch it off to play together.");
  }
  const firstOfMatch = room.phase === "lobby" || room.match.over;
  const twist = mixed ? game.vary?.(room.settings, firstOfMatch ? 0 : room.match.round, random) : undefined;
  const settings = twist?.settings ?? room.settings;
  const number = room.roundsDealt + 1;
  const dealt = game.deal(settings, {
    code: room.code,
    number,
    entrants: entrants.map(({ id, kind }) => ({ id, kind })),
    points: new Map(firstOfMatch ? [] : entrants.map(({ id, points }) => [id, points])),
    memory: room.memory,
    firstOfMatch,
    pairAll: pairing === "all",
    unranked: practice ? "practice" : listed ? null : "unlisted",
    random,
  });
  if (!dealt.ok) return dealt;

  const startsAt = now + settings.countdownSeconds * 1000;
  const round = {
    number,
    replayId: randomHex(random),
    startsAt,
    practice,
    listed,
    intro: twist?.intro,
    play: dealt.value,
  };
  draft.emit({ type: "deal", round, firstOfMatch });
  if (startsAt === now) draft.emit({ type: "begin", at: now });
  return accept(undefined);
}

/** The running round, if it is the one that a request means. */
export function roundNumbered(room: RoomState, number: number): Decision<Round> {
  if (!room.round) return refuse("wrong_phase", "No round is being played.");
  if (room.round.number !== number) {
    return refuse(
      "stale_round",
      `That was meant for round ${number}, and this is round ${room.round.number}.`,
    );
  }
  return room.phase === "results" ? refuse("wrong_phase", "This round is over.") : accept(room.round);
}

export function move(draft: Draft, id: string, number: number, value: unknown): Decision<AnyGame["result"]> {
  const round = roundNumbered(draft.room, number);
  if (!round.ok) return round;
  if (draft.room.phase === "countdown") return refuse("wrong_phase", "Wait for the countdown to end.");
  const moved = draft.game.move(round.value.play, id, value, draft.moment);
  if (!moved.ok) return moved;
  draft.play(moved.value.event);
  return accept(moved.value.result);
}
