import { t } from "@numberhall/messages";
import type { BoardPage, RoomChallenge } from "@numberhall/protocol";
import { DAILY_ID, DAILY_SCORE, pointsOf } from "@numberhall/rules";
import type { TerminalBoard } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import { secondsCell } from "../terminal/output.ts";
import { playInRoom } from "./room.ts";
import type { Session } from "./session.ts";

export const dailyBoard: TerminalBoard<BoardPage<"daily">> = {
  name: "daily",
  period: "day",
  empty: t("terminal.daily.empty"),
  title: () => t("terminal.daily.title"),
  headings: [t("terminal.daily.score"), t("terminal.daily.time")],
  cells: ({ score, timeMs }) => [score, secondsCell(timeMs)],
};

/** For a Daily that was played in an earlier run. */
async function reviewRounds(session: Session, { played, rounds }: RoomChallenge): Promise<void> {
  for (const [index, round] of played.entries()) {
    const answer =
      round.replayId === undefined ? null : await session.request("replay:get", { id: round.replayId });
    const replay = answer?.replay.round;
    session.dialogue.say([
      "",
      t("terminal.daily.round", {
        round: index + 1,
        rounds: rounds.length,
        solved: round.solved,
        points: pointsOf(round),
      }),
      ...((replay && gameNamed(replay.game).review?.(replay)) ?? []),
    ]);
  }
}

export async function playDaily(session: Session): Promise<void> {
  const { dialogue } = session;
  const started = await session.request("challenge:start", { id: DAILY_ID, name: session.name });
  if (!started) return;
  const { match, challenge } = started.room;
  if (match.over && challenge) await reviewRounds(session, challenge);
  else {
    dialogue.say(t("terminal.daily.rules"));
    if ((await playInRoom(session, { alone: true })) === "day-over") {
      dialogue.say(t("terminal.daily.newDay"));
      return playDaily(session);
    }
  }
  const answer = await session.request("challenge:get", { id: DAILY_ID, day: challenge?.day });
  if (!answer) return;
  const { played, rounds, score, place = 0, players, streak, unranked } = answer.challenge;
  dialogue.say([
    "",
    played.length < rounds.length
      ? t("terminal.daily.later")
      : t("terminal.daily.result", { score, most: DAILY_SCORE, place, players, streak }),
    ...(unranked ? [t(unranked)] : []),
  ]);
}
