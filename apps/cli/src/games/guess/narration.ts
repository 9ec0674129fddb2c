import { t } from "@numberhall/messages";
import type { RoundOf } from "@numberhall/protocol";
import { feedbackMessage, hintMessage, winMessage } from "@numberhall/rules/guess";
import { serverText } from "../../terminal/server-text.ts";
import { secondsCell, table } from "../../terminal/table.ts";
import { nameOf, type InRound } from "../game.ts";

type Round = RoundOf<"guess">;
type Room = InRound<"guess">;

const STANDINGS_SHOWN = 10;

function opening({ min, max, maxAttempts, allowed }: Round): string {
  return t("terminal.guess.opening", { allowed, min, max, maxAttempts });
}

function ownGuesses(round: Round, before?: Round): string[] {
  const { guesses, standing, maxAttempts, unranked, unrankedMessage } = round;
  const fresh = guesses.slice(before?.guesses.length);
  const lines = fresh.flatMap(({ value, feedback, hint }) => {
    const answer = t(feedbackMessage(feedback));
    return [
      // Guesses from before a return to the room were not typed on this screen, so their values are shown.
      before ? answer : t("terminal.guess.earlierGuess", { value, answer }),
      ...(hint ? [t("terminal.guess.hint", { hint: t(hintMessage(hint)) })] : []),
    ];
  });
  const last = fresh.at(-1);
  if (last?.feedback === "correct") lines.push(t(winMessage(last.value, last.attempt)));
  else if (last?.attempt === maxAttempts) lines.push(t("error.guess.usedUp"));
  if (standing && unranked && !before?.unranked) lines.push(serverText(unrankedMessage, unranked));
  return lines;
}

function rivalGuesses(room: Room, before?: Round): string[] {
  const lastShownId = before?.openGuesses?.at(-1)?.id ?? -1;
  return (room.round.openGuesses ?? [])
    .filter(({ id, playerId }) => id > lastShownId && playerId !== room.you.id)
    .map(({ playerId, value, feedback }) =>
      t("terminal.guess.rivalGuessed", {
        name: nameOf(room, playerId),
        value,
        answer: t(feedbackMessage(feedback)),
      }),
    );
}

function rivalWins(room: Room, before?: Round): string[] {
  const shown = new Set(
    before?.standings.filter(({ status }) => status === "won").map(({ playerId }) => playerId),
  );
  return room.round.standings
    .filter(({ playerId, status }) => status === "won" && playerId !== room.you.id && !shown.has(playerId))
    .slice(0, STANDINGS_SHOWN)
    .map(({ playerId, attempts }) =>
      t("terminal.guess.rivalWon", { name: nameOf(room, playerId), attempts }),
    );
}

function standingsTable(room: Room): string[] {
  const { standings, formerStandings = [], racing } = room.round;
  const rows = [...standings, ...formerStandings]
    .toSorted((a, b) => (a.place ?? racing + 1) - (b.place ?? racing + 1))
    .filter(({ playerId }, index) => index < STANDINGS_SHOWN || playerId === room.you.id)
    .map(({ playerId, place, attempts, timeMs }) => {
      const name = nameOf(room, playerId);
      const isBot = room.players.some(({ id, bot }) => id === playerId && bot);
      return [
        place ?? "-",
        isBot ? t("terminal.table.botName", { name }) : name,
        attempts,
        timeMs === undefined ? "-" : secondsCell(timeMs),
      ];
    });
  const headings = [
    t("terminal.table.place"),
    t("terminal.table.name"),
    t("terminal.guess.column.attempts"),
    t("terminal.guess.column.time"),
  ];
  return table(headings, rows);
}

function ending(room: Room): string[] {
  const { secret, standing, racing } = room.round;
  return [
    ...(secret === undefined || standing?.status === "won" ? [] : [t("terminal.guess.secret", { secret })]),
    ...(racing < 2 ? [] : ["", ...standingsTable(room)]),
  ];
}

export function narrate(room: Room, before: Room | null): string[] {
  return [
    ...(before ? [] : [opening(room.round)]),
    ...ownGuesses(room.round, before?.round),
    ...rivalGuesses(room, before?.round),
    ...rivalWins(room, before?.round),
    ...(room.phase === "results" && before?.phase !== "results" ? ending(room) : []),
  ];
}
