import { t } from "@numberhall/messages";
import type { BoardPage } from "@numberhall/protocol";
import { DAILY_ID, DAILY_SCORE } from "@numberhall/rules";
import type { TerminalBoard } from "../games/game.ts";
import { secondsCell } from "../terminal/output.ts";
import { playInRoom } from "./room.ts";
import type { Session } from "./session.ts";

export const dailyBoard: TerminalBoard<BoardPage<"daily">> = {
  name: "daily",
  empty: t("terminal.daily.empty"),
  title: () => t("terminal.daily.title"),
  headings: [t("terminal.daily.score"), t("terminal.daily.time")],
  cells: ({ score, timeMs }) => [score, secondsCell(timeMs)],
};

export async function playDaily(session: Session): Promise<void> {
  const { dialogue } = session;
  const started = await session.request("challenge:start", { id: DAILY_ID, name: session.name });
  if (!started) return;
  if (!started.room.match.over) {
    dialogue.say(t("terminal.daily.rules"));
    await playInRoom(session, { alone: true });
  }
  const answer = await session.request("challenge:get", { id: DAILY_ID, day: started.room.challenge?.day });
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
