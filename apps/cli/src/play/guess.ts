import type { GuessRound } from "@numberhall/protocol";
import {
  attemptText,
  counted,
  DIFFICULTIES,
  FEEDBACK_TEXT,
  formatNumber,
  hintText,
  parseGuessSettings,
  PUZZLES,
  USED_UP_TEXT,
  winText,
} from "@numberhall/rules";
import { table } from "../terminal/table.ts";
import { seconds, titled } from "./board.ts";
import { nameOf, type InRound, type TerminalGame } from "./game.ts";
import type { Seat } from "./seat.ts";

const STANDINGS_SHOWN = 10;

const CHOICES = DIFFICULTIES.map((difficulty) => {
  const { min, max, maxAttempts, hints } = PUZZLES[difficulty];
  const puzzle = `${min}-${max}, ${counted(maxAttempts, "attempt")}${hints === "none" ? "" : ", with hints"}`;
  return {
    difficulty,
    label: `${titled(difficulty)} (${difficulty === "custom" ? "your own range" : puzzle})`,
  };
});

async function askCustom(seat: Seat): Promise<Record<string, unknown> | null> {
  for (;;) {
    const min = await seat.askNumber("Lowest number", PUZZLES.custom.min);
    const max = min === null ? null : await seat.askNumber("Highest number", PUZZLES.custom.max);
    const maxAttempts = max === null ? null : await seat.askNumber("Attempts", PUZZLES.custom.maxAttempts);
    if (maxAttempts === null) return null;
    const settings = { difficulty: "custom", min, max, maxAttempts };
    const parsed = parseGuessSettings(settings);
    if (parsed.ok) return settings;
    seat.dialogue.say(parsed.error.message);
  }
}

function opening({ min, max, maxAttempts, allowed }: GuessRound): string {
  const kind = allowed === "any" ? "a number" : `an ${allowed} number`;
  return `Guess ${kind} from ${formatNumber(min)} to ${formatNumber(max)}. You have ${counted(maxAttempts, "attempt")}.`;
}

function ownNews({ guesses, standing, maxAttempts, unranked }: GuessRound, before?: GuessRound): string[] {
  const fresh = guesses.slice(before?.guesses.length);
  const lines = fresh.flatMap(({ value, feedback, hint }) => [
    // Guesses from before a return to the room were not typed on this screen.
    before ? FEEDBACK_TEXT[feedback] : `${formatNumber(value)}: ${FEEDBACK_TEXT[feedback]}`,
    ...(hint ? [`Hint: ${hintText(hint)}`] : []),
  ]);
  const last = fresh.at(-1);
  if (last?.feedback === "correct") lines.push(winText(last.value, last.attempt));
  else if (last?.attempt === maxAttempts) lines.push(USED_UP_TEXT);
  if (standing && unranked && !before?.unranked) lines.push(unranked);
  return lines;
}

function rivalNews(room: InRound<"guess">, before?: GuessRound): string[] {
  const { openGuesses = [], standings } = room.round;
  const heard = before?.openGuesses?.at(-1)?.id ?? -1;
  const winners = new Set(
    before?.standings.filter(({ status }) => status === "won").map(({ playerId }) => playerId),
  );
  return [
    ...openGuesses
      .filter(({ id, playerId }) => id > heard && playerId !== room.you.id)
      .map(
        ({ playerId, value, feedback }) =>
          `${nameOf(room, playerId)} guessed ${formatNumber(value)}: ${FEEDBACK_TEXT[feedback]}`,
      ),
    ...standings
      .filter(
        ({ playerId, status }) => status === "won" && playerId !== room.you.id && !winners.has(playerId),
      )
      .slice(0, STANDINGS_SHOWN)
      .map(
        ({ playerId, attempts }) => `${nameOf(room, playerId)} found it in ${counted(attempts, "attempt")}.`,
      ),
  ];
}

function ending(room: InRound<"guess">): string[] {
  const { secret, standing, standings, racing } = room.round;
  const lines =
    secret === undefined || standing?.status === "won" ? [] : [`The number was ${formatNumber(secret)}.`];
  if (racing < 2) return lines;
  const rows = standings
    .toSorted((a, b) => (a.place ?? racing + 1) - (b.place ?? racing + 1))
    .filter(({ playerId }, index) => index < STANDINGS_SHOWN || playerId === room.you.id)
    .map(({ playerId, place, attempts, timeMs }) => [
      place ?? "-",
      nameOf(room, playerId) + (room.players.find(({ id }) => id === playerId)?.bot ? " (bot)" : ""),
      attempts,
      timeMs === undefined ? "-" : seconds(timeMs),
    ]);
  return [...lines, "", ...table(["Place", "Name", "Attempts", "Time"], rows)];
}

export const guess: TerminalGame<"guess"> = {
  title: "Guess the number",
  needsRival: false,
  alone: { roundSeconds: 0 },
  async askSettings(seat) {
    const chosen = await seat.choose("Difficulty", CHOICES, CHOICES[1]);
    if (!chosen) return null;
    return chosen.difficulty === "custom" ? askCustom(seat) : { difficulty: chosen.difficulty };
  },
  tell: (room, before) => [
    ...(before ? [] : [opening(room.round)]),
    ...ownNews(room.round, before?.round),
    ...rivalNews(room, before?.round),
    ...(room.phase === "results" && before?.phase !== "results" ? ending(room) : []),
  ],
  prompt: ({ round: { standing, guesses, maxAttempts } }) =>
    standing?.status === "guessing" ? `${attemptText(guesses.length, maxAttempts)}: ` : null,
};
