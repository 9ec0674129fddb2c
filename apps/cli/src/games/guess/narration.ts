import { formatNumber, t } from "@numberhall/messages";
import type { RoundOf } from "@numberhall/protocol";
import {
  answerMessage,
  feedbackMessage,
  hintMessage,
  isFound,
  openingOf,
  placesMessage,
  puzzlesOf,
  winMessage,
} from "@numberhall/rules/guess";
import { serverText } from "../../terminal/errors.ts";
import { secondsCell, table } from "../../terminal/output.ts";
import { nameOf, type InRound } from "../game.ts";
import { reviewLines } from "./review.ts";

type Round = RoundOf<"guess">;
type Room = InRound<"guess">;

const STANDINGS_SHOWN = 10;

function opening({ min, max, maxAttempts, allowed, variant = "plain", length = 3, places }: Round): string {
  if (variant !== "plain")
    return t("terminal.guess.variantOpening", { variant, length, min, max, maxAttempts });
  const [task, fineness] = [
    t("terminal.guess.opening", { allowed, min, max, maxAttempts }),
    placesMessage({ places }),
  ];
  return fineness ? `${task} ${t(fineness)}` : task;
}

/** In a sprint, the end of one secret and the start of the next come in the same view. */
function nextLeg(round: Round, before?: Round): string[] {
  const { previous, standing, min, max, maxAttempts } = round;
  if (!before || !previous || round.commitment === before.commitment) return [];
  const ended = { hit: isFound(previous), secret: previous.secret, found: standing?.found ?? 0 };
  return [t("terminal.guess.sprint.next", { ...ended, min, max, maxAttempts })];
}

function ownGuesses({ round, challenge }: Room, before?: Round): string[] {
  const { guesses, standing, maxAttempts, unranked, unrankedMessage } = round;
  const leg = nextLeg(round, before);
  const fresh = guesses.slice(leg.length > 0 ? 0 : before?.guesses.length);
  const lines = fresh.flatMap((guess) => {
    const { hint } = guess;
    const [value, answer] = [formatNumber(guess.value), t(answerMessage(guess))];
    return [
      // Guesses from before a return to the room were not typed on this screen, so their values are shown.
      before ? answer : t("terminal.guess.earlierGuess", { value, answer }),
      ...(hint ? [t("terminal.guess.hint", { hint: t(hintMessage(hint)) })] : []),
    ];
  });
  const last = fresh.at(-1);
  if (last?.feedback === "correct" && round.variant === "digits")
    lines.push(t("terminal.guess.cracked", { attempts: last.attempt }));
  else if (last?.feedback === "correct") lines.push(t(winMessage(last.value, last.attempt)));
  else if (last?.attempt === maxAttempts) lines.push(t("error.guess.usedUp"));
  const hasBoard = !challenge && round.variant !== "lie" && round.variant !== "digits";
  if (hasBoard && standing && unranked && !before?.unranked)
    lines.push(serverText(unrankedMessage, unranked));
  return [...leg, ...lines];
}

/** Each rival's latest guess at a secret of their own, for a player who is done. */
function watchedGuesses(room: Room, before?: Round): string[] {
  return (room.round.rivals ?? []).flatMap(({ playerId, guesses }) => {
    const [last, shown] = [
      guesses,
      before?.rivals?.find((rival) => rival.playerId === playerId)?.guesses,
    ].map((each) => each?.at(-1));
    if (!last || playerId === room.you.id || (last.attempt === shown?.attempt && last.value === shown.value))
      return [];
    const [name, value] = [nameOf(room, playerId), formatNumber(last.value)];
    return [t("terminal.guess.rivalGuessed", { name, value, answer: t(answerMessage(last)) })];
  });
}

function rivalGuesses(room: Room, before?: Round): string[] {
  const lastShownId = before?.openGuesses?.at(-1)?.id ?? -1;
  return (room.round.openGuesses ?? [])
    .filter(({ id, playerId }) => id > lastShownId && playerId !== room.you.id)
    .map(({ playerId, value, feedback }) =>
      t("terminal.guess.rivalGuessed", {
        name: nameOf(room, playerId),
        value: formatNumber(value),
        answer: t(feedbackMessage(feedback)),
      }),
    );
}

function rivalWins(room: Room, before?: Round): string[] {
  if (room.round.variant === "sprint") return [];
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
  const { standings, formerStandings = [], racing, win, variant } = room.round;
  const rows = [...standings, ...formerStandings]
    .toSorted((a, b) => (a.place ?? racing + 1) - (b.place ?? racing + 1))
    .filter(({ playerId }, index) => index < STANDINGS_SHOWN || playerId === room.you.id)
    .map(({ playerId, place, attempts, timeMs, found, accuracy }) => {
      const name = nameOf(room, playerId);
      const isBot = room.players.some(({ id, bot }) => id === playerId && bot);
      return [
        place ?? "-",
        isBot ? t("terminal.table.botName", { name }) : name,
        found ?? attempts,
        timeMs === undefined ? "-" : secondsCell(timeMs),
        ...(win === "accuracy"
          ? [{ quantity: accuracy === undefined ? "-" : t("terminal.guess.review.percent", { accuracy }) }]
          : []),
      ];
    });
  const headings = [
    t("terminal.table.place"),
    t("terminal.table.name"),
    variant === "sprint" ? t("terminal.guess.column.found") : t("terminal.guess.column.attempts"),
    t("terminal.guess.column.time"),
    ...(win === "accuracy" ? [t("terminal.guess.column.accuracy")] : []),
  ];
  return table(headings, rows);
}

function review(round: Round): string[] {
  const { secret, lieAt, legs, guesses, standing } = round;
  if (secret === undefined || !standing) return [];
  const [values, seen] = [guesses.map(({ value }) => value), guesses.map(({ seen }) => seen)];
  return reviewLines(puzzlesOf(round, { secret, lieAt, legs, guesses: values, seen }));
}

/** A fair round says nothing. `commitment` is the last one that was shown before the secret was. */
function unfairness(round: Round, commitment: string | undefined): string[] {
  const { number, secret, salt, lieAt, legs } = round;
  if (!commitment || secret === undefined || salt === undefined) return [];
  return openingOf({ proofId: round.proofId, number }, { secret, salt, lieAt, legs }, commitment)
    ? []
    : [t("terminal.room.unfair")];
}

function ending(room: Room, before?: Round): string[] {
  const { secret, standing, racing, legs } = room.round;
  return [
    ...(standing?.found === undefined ? [] : [t("terminal.guess.sprint.total", { found: standing.found })]),
    ...(secret === undefined || legs || standing?.status === "won"
      ? []
      : [
          t("terminal.guess.secret", {
            secret: formatNumber(secret),
            isCode: room.round.variant === "digits",
          }),
        ]),
    ...review(room.round),
    ...unfairness(room.round, before?.commitment),
    ...(racing < 2 ? [] : ["", ...standingsTable(room)]),
  ];
}

export function narrate(room: Room, before: Room | null): string[] {
  return [
    ...(before ? [] : [opening(room.round)]),
    ...ownGuesses(room, before?.round),
    ...rivalGuesses(room, before?.round),
    ...watchedGuesses(room, before?.round),
    ...rivalWins(room, before?.round),
    ...(room.phase === "results" && before?.phase !== "results" ? ending(room, before?.round) : []),
  ];
}
