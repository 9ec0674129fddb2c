// A kind of round that is new to a room is explained before its countdown, until everyone has said that they are ready.

import type { Introduction } from "@numberhall/protocol";
import { DONE, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { membersAs } from "./members.ts";
import { policyOf } from "./policy.ts";
import { rulesIn, type RoomState, type Round, type Seated } from "./state.ts";

/** Nobody is waited for longer than this, be it someone who put their phone down or a script that knows no introductions. */
const LONGEST_MS = 45_000;
const COUNTDOWN_MS = 3_000;
const LISTED = 40;

/** What a round is dealt with if at least half of its people have come since the room last played its kind. */
export function introductionFor(
  { kindsPlayedAt }: RoomState,
  kind: string,
  entrants: readonly Seated[],
  now: number,
): Pick<Round, "readyIds" | "startsAt"> | undefined {
  const people = entrants.filter((entrant) => entrant.kind === "person");
  const newcomers = people.filter(({ joinedAt }) => joinedAt > (kindsPlayedAt[kind] ?? -Infinity));
  if (newcomers.length === 0 || newcomers.length * 2 < people.length) return undefined;
  return { readyIds: [], startsAt: now + LONGEST_MS + COUNTDOWN_MS };
}

/** Who is ready, and whom the introduction is waiting for. Those who are away are neither. */
export interface Readiness {
  readonly ready: ReadonlySet<string>;
  readonly waiting: ReadonlySet<string>;
}

export function readinessIn(room: RoomState): Readiness | undefined {
  const { phase, round } = room;
  if (phase !== "countdown" || !round?.readyIds) return undefined;
  const [said, ready, waiting] = [new Set(round.readyIds), new Set<string>(), new Set<string>()];
  for (const { id, kind, awaySince } of membersAs(room, "player")) {
    if (!rulesIn(room).isIn(round.play, id)) continue;
    if (kind !== "person" || said.has(id)) ready.add(id);
    else if (awaySince === null) waiting.add(id);
  }
  return { ready, waiting };
}

/** Null if no introduction is running. One that nobody has answered goes on, since its only player may be reloading. */
export function introductionEndsAt(room: RoomState): number | null {
  const [{ round, activeAt }, readiness] = [room, readinessIn(room)];
  if (!round || !readiness) return null;
  return readiness.waiting.size === 0 && round.readyIds?.length ? activeAt : round.startsAt - COUNTDOWN_MS;
}

export function endIntroduction(draft: Draft): void {
  draft.emit({ type: "introduced", startsAt: draft.moment.now + COUNTDOWN_MS });
}

export function endIntroductionIfDue(draft: Draft): void {
  const { room, moment } = draft;
  if (!room.pause && (introductionEndsAt(room) ?? Infinity) <= moment.now) endIntroduction(draft);
}

/** A tap that comes just too late, or twice, has done no harm and is not refused. */
export function sayReady(draft: Draft, id: string): Decision<undefined> {
  const { room, game } = draft;
  const { phase, round } = room;
  if (phase === "countdown" && round?.readyIds?.includes(id) === false && game.isIn(round.play, id)) {
    draft.emit({ type: "ready", id });
    endIntroductionIfDue(draft);
  }
  return DONE;
}

export function introductionView(room: RoomState, { ready, waiting }: Readiness): Introduction {
  return {
    ready: ready.size,
    waiting: waiting.size,
    readyIds: [...ready].slice(0, LISTED),
    waitingIds: policyOf(room).company === "pupils" ? [] : [...waiting].slice(0, LISTED),
  };
}
