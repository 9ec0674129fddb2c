// Which Daily a player is given, and what they can ask about it.

import { LIMITS, type Parsed } from "@numberhall/protocol";
import { DAILY_ID, DAILY_ROUNDS, dailyClosesAt, NO_DAILIES, refuse, tryOn } from "@numberhall/rules";
import { wasErasedOn } from "../../boards/daily.ts";
import { NO_SUCH_CHALLENGE } from "../../groups/challenges.ts";
import { groupDaily } from "../../groups/daily.ts";
import type { StoredProfile } from "../../players/profiles.ts";
import { runningRound, type RoomState } from "../../rooms/domain/state.ts";
import { decisionOf, inTurn, Refused, unwrap, type Caller, type Handlers } from "./caller.ts";
import { roomFor } from "./challenge-rooms.ts";
import { readGroup } from "./group-caller.ts";
import { isCalm } from "./group-rooms.ts";

const NOT_YET = refuse("not_found", "error.challenge.notYet");

/** The day that a request means, which must have come. */
function daysFor({ services }: Caller, asked: number | undefined): { day: number; today: number } {
  const today = services.calendar.dayAt(Date.now());
  if (asked !== undefined && asked > today) throw new Refused(NOT_YET);
  return { day: asked ?? today, today };
}

/** The room of the caller's ranked try at this day, if there is one. */
async function rankedRoom(caller: Caller, profile: StoredProfile, day: number): Promise<RoomState | null> {
  const { calendar, dailies, rooms } = caller.services;
  if (Date.now() >= dailyClosesAt(calendar, day)) return null;
  // The refusal keeps a room from being made, so nobody is seated under this name.
  const wanted = {
    challenge: await dailies.on(day),
    since: profile.erasedAt ?? 0,
    refusal: NO_SUCH_CHALLENGE,
  };
  const found = await decisionOf(roomFor(caller, { id: DAILY_ID, name: "" }, wanted));
  return found === NO_SUCH_CHALLENGE ? null : unwrap(await rooms.read(unwrap(found), (room) => room));
}

/** The caller's try at yesterday's Daily, if midnight came in the middle of it. */
async function leftFromYesterday(
  caller: Caller,
  profile: StoredProfile,
  today: number,
): Promise<RoomState | null> {
  const room = await rankedRoom(caller, profile, today - 1);
  return room && room.match.round > 0 && !room.match.over && !room.expired ? room : null;
}

export async function roomForDaily(caller: Caller, arrival: Parsed<"challenge:start">): Promise<string> {
  const { calendar, accounts, dailies } = caller.services;
  const { day, today } = daysFor(caller, arrival.day);
  const profile = await accounts.get(caller.playerId);
  // While a ranked try is open, playing its day unranked would show its answers.
  const left = day >= today - 1 && (await leftFromYesterday(caller, profile, today));
  if (left) return left.code;
  const [challenge, since] = [await dailies.on(day), profile.erasedAt ?? 0];
  if (day < today || wasErasedOn(profile, day, calendar)) {
    const closesAt = Date.now() + LIMITS.idleRoomMs;
    return roomFor(caller, arrival, { challenge: { ...challenge, closesAt, isUnranked: true }, since });
  }
  // If their room was lost, a new one must not deal them a puzzle whose answer they have seen.
  const earlier = tryOn(profile.daily ?? NO_DAILIES, day)?.rounds;
  const refusal = earlier?.length === DAILY_ROUNDS ? refuse("wrong_phase", "error.challenge.played") : null;
  return roomFor(caller, arrival, { challenge: { ...challenge, earlier }, since, refusal });
}

export const DAILY_HANDLERS = {
  "challenge:get"(caller, { id, day: asked, from }) {
    if (id !== DAILY_ID) throw new Refused(NO_SUCH_CHALLENGE);
    const [{ accounts, dailies }, { day, today }] = [caller.services, daysFor(caller, asked)];
    return inTurn(caller, async () => {
      const profile = await accounts.get(caller.playerId);
      const status = await dailies.status(profile, day, from);
      const left = await leftFromYesterday(caller, profile, today);
      const unfinished = left
        ? { day: today - 1, played: left.match.round - Number(runningRound(left) !== null) }
        : undefined;
      // A try from before an upgrade has other rounds than the day has now.
      const own = tryOn(profile.daily ?? NO_DAILIES, day);
      const dealt = own && !own.isShared ? (await rankedRoom(caller, profile, day))?.challenge : null;
      const unplaced = (await isCalm(caller)) && { place: undefined, beaten: 0, spread: [] };
      return { challenge: { ...status, ...unplaced, rounds: dealt?.rounds ?? status.rounds, unfinished } };
    });
  },
  "group:daily"(caller, { id, day: asked }) {
    const [{ services, playerId }, { day, today }] = [caller, daysFor(caller, asked)];
    return readGroup(caller, id, "view", async (draft, member) => {
      if (day < today - 1) throw new Refused(refuse("not_found", "error.challenge.tooOld"));
      const own = await services.accounts.get(playerId);
      return { daily: await groupDaily(services, draft, { member, own }, day) };
    });
  },
} satisfies Partial<Handlers>;
