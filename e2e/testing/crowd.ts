// Players with no browser, who fill rooms and boards.

import type { Client, GuessRound, Payload } from "@numberhall/client";
import type { Level } from "@numberhall/rules";
import { chooseGuess } from "@numberhall/rules/guess";
import { choosePick } from "@numberhall/rules/sum15";

export const NAMES =
  `Ana Ben Chloé Dev Elif Finn Grace Hiro Imani Jonas Kofi Lena Mateo Noor Omar Priya Quinn Rosa Sam Tariq Uma Viktor
  Wen Ximena Yusuf Zoë Aarav Bea Carlos Dara Emeka Freya Gus Hana Ivo`.split(/\s+/);

export const LONG_NAME = "Maximiliana Wolkensteins";

/** Each is about as long as a name may be. */
export const FULL_NAMES = NAMES.map((name) => `${name} Élisabeth Dumoulin`.slice(0, 24));

export async function ok<T extends { ok: boolean }>(asked: Promise<T>) {
  const answer = await asked;
  if (!answer.ok) throw new Error(`Refused: ${JSON.stringify(answer)}`);
  return answer as Extract<T, { ok: true }>;
}

export type Setup = Partial<Payload<"room:create">>;

/** A race with no countdown, unless `setup` says otherwise. Returns the code. */
export async function openRoom(host: Client, name: string, { settings, ...setup }: Setup = {}) {
  const creation = { game: "guess" as const, name, ...setup, settings: { countdownSeconds: 0, ...settings } };
  return (await ok(host.request("room:create", creation))).room.code;
}

export async function fill(code: string, names: string[], newPlayer: () => Client) {
  const players: Client[] = [];
  for (const name of names) {
    players.push(newPlayer());
    await ok(players.at(-1)!.request("room:join", { code, name }));
  }
  return players;
}

export const start = (host: Client) => ok(host.request("round:start", { code: host.room!.code }));
const raceOf = (player: Client) => player.room!.round as GuessRound;

export function inRound(player: Client, number: number) {
  return player.until(({ round, phase }) => round?.number === number && phase !== "countdown");
}

/** Guesses until done, or `most` times. The perfect level always wins on Easy, Medium and Hard. */
export async function race(player: Client, level: Level = "perfect", most = Infinity) {
  const random = (below: number) => Math.floor(Math.random() * below);
  for (let made = 0; made < most && raceOf(player).standing?.status === "guessing"; made++)
    await ok(player.move(chooseGuess(raceOf(player), level, random)));
  return raceOf(player);
}

/** Resolves once the round's results are on the boards and its replay is stored. */
export async function recorded(player: Client) {
  return (await player.until(({ round }) => round?.replayId)).round!.replayId!;
}

export async function winAlone(player: Client, name: string, difficulty: string, rounds = 1) {
  await openRoom(player, name, { settings: { difficulty } });
  for (let round = 0; round < rounds; round++) {
    await start(player);
    await race(player);
    await recorded(player);
  }
  return raceOf(player).guesses.length;
}

/** Plays Sum-15 to the end of the game, or until it has this many picks. */
export async function playTable(player: Client, level: Level = "perfect", picks = 9) {
  for (;;) {
    const { round, game, you } = await player.until(
      (room) =>
        room.game === "sum15" &&
        room.phase !== "countdown" &&
        room.round &&
        (room.round.outcome || room.round.turn === room.you.id || room.round.picks.length >= picks),
    );
    if (game !== "sum15" || round?.turn !== you.id || round.picks.length >= picks) return;
    await ok(player.move(choosePick(round.rule, round.picks, level, () => 0)));
  }
}
