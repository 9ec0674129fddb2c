import { t } from "@numberhall/messages";
import type { BoardPage, GroupDaily, RoomChallenge } from "@numberhall/protocol";
import {
  DAILY_ID,
  gameNamed as rulesNamed,
  pointsOf,
  type AnyGame,
  type PlayedRound,
} from "@numberhall/rules";
import type { TerminalBoard } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import { table } from "../terminal/output.ts";
import { calendarFrom, calendarLines, dateOf, spreadLines, standingLines } from "./daily-report.ts";
import { playInRoom } from "./room.ts";
import type { Session } from "./session.ts";

/** Each friend's ways take three requests. */
const FRIENDS_TOLD = 5;

export const dailyBoard: TerminalBoard<BoardPage<"daily">> = {
  name: "daily",
  period: "day",
  empty: t("terminal.daily.empty"),
  title: () => t("terminal.daily.title"),
  headings: [t("terminal.daily.score")],
  cells: ({ score }) => [score],
};

async function replayOf(
  session: Session,
  { replayId: id }: PlayedRound,
): Promise<AnyGame["replay"] | undefined> {
  return id === undefined ? undefined : (await session.request("replay:get", { id }))?.replay.round;
}

/** For a Daily that was played in an earlier run. */
async function reviewRounds(session: Session, { played, rounds }: RoomChallenge): Promise<void> {
  for (const [index, round] of played.entries()) {
    const replay = await replayOf(session, round);
    session.dialogue.say([
      "",
      t("terminal.daily.round", { round: index + 1, rounds: rounds.length, points: pointsOf(round) }),
      ...((replay && gameNamed(replay.game).review?.(replay)) ?? []),
    ]);
  }
}

async function tellWays(session: Session, { rows }: GroupDaily, toldIds: Set<string>): Promise<void> {
  for (const { playerId, name, you, played } of rows) {
    if (you || !played || toldIds.has(playerId) || toldIds.size === FRIENDS_TOLD) continue;
    toldIds.add(playerId);
    session.dialogue.say(t("terminal.daily.ways", { name }));
    for (const [index, round] of played.entries()) {
      const replay = await replayOf(session, round);
      const [moves = ""] = (replay && rulesNamed(replay.game).grading?.movesText(replay).values()) ?? [];
      session.dialogue.say(
        t("terminal.daily.way", { round: index + 1, points: pointsOf(round), moves }).trimEnd(),
      );
    }
  }
}

async function tellGroups(session: Session, day: number): Promise<void> {
  const toldIds = new Set<string>();
  for (const { id, name } of (await session.request("group:list", {}))?.groups ?? []) {
    const daily = (await session.request("group:daily", { id, day }))?.daily;
    if (!daily) continue;
    const rows = daily.rows.map((row) => [
      row.place,
      row.you ? t("terminal.table.ownName", { name: row.name }) : row.name,
      row.score,
    ]);
    session.dialogue.say([
      "",
      t("terminal.daily.group", { name, players: daily.players, members: daily.members }),
      ...table([t("terminal.table.rank"), t("terminal.table.name"), t("terminal.daily.score")], rows),
    ]);
    await tellWays(session, daily, toldIds);
  }
}

/** Without a `day` it is today's. */
export async function playDaily(session: Session, day?: number): Promise<void> {
  const { dialogue, client } = session;
  const started = await session.request("challenge:start", { id: DAILY_ID, name: session.name, day });
  const challenge = started?.room.challenge;
  if (!challenge) return;
  const { isUnranked: unranked = false } = challenge;
  let { played } = challenge;
  if (started.room.match.over) await reviewRounds(session, challenge);
  else {
    dialogue.say(t("terminal.daily.rules", { date: dateOf(challenge.day), unranked }));
    const stop = client.on("room", (room) => (played = room?.challenge?.played ?? played));
    if ((await playInRoom(session, { alone: true }).finally(stop)) === "day-over") {
      dialogue.say(t("terminal.daily.newDay"));
      return playDaily(session);
    }
  }
  if (played.length < challenge.rounds.length) return dialogue.say(["", t("terminal.daily.later")]);
  const asked = { id: DAILY_ID, day: challenge.day, from: calendarFrom(challenge.day) };
  const status = (await session.request("challenge:get", asked))?.challenge;
  if (!status) return;
  dialogue.say(["", ...standingLines(status, played, unranked)]);
  if (!unranked) {
    await tellGroups(session, challenge.day);
    dialogue.say(["", ...spreadLines(status)]);
  }
  dialogue.say(["", ...calendarLines(status)]);
}
