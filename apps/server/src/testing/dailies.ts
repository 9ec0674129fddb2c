// Playing the Daily over a socket, whichever games the day has.

import type { Client } from "@numberhall/client";
import { seededRandom, type Level } from "@numberhall/rules";
import { chooseGuess } from "@numberhall/rules/guess";
import { cluesMove, estimateAct, targetAct } from "./moves.ts";

export interface Manner {
  level?: Level;
  /** It lets time pass before each move, since a Daily that is played too quickly is not ranked. */
  think?: () => unknown;
}

function nextMove({ game, round, you }: any, level: Level): [string, object] | null {
  const random = seededRandom(1);
  if (game === "guess") return ["round:move", { value: chooseGuess(round, level, random) }];
  if (game === "clues") return cluesMove(round, you.id, level, random);
  const act = (game === "target" ? targetAct : estimateAct)(round, level, random);
  return act && ["round:act", act];
}

async function ask(client: Client, name: string, payload: object) {
  const answer: any = await client.request(name as never, payload as never);
  if (!answer.ok) throw new Error(`${name}: ${answer.error.message}`);
}

/** Begins the room's next round unless one is running, and plays it until it is stored. */
export async function playRound(client: Client, { level = "perfect", think }: Manner = {}) {
  const { code } = client.room!;
  if (client.room!.phase !== "playing") await ask(client, "round:start", { code });
  for (;;) {
    const room = await client.until((each) => each.phase === "results" || nextMove(each, level));
    if (room.phase === "results") break;
    await think?.();
    const [name, fields] = nextMove(room, level)!;
    await ask(client, name, { code, round: room.round!.number, ...fields });
  }
  return (await client.until(({ round }) => round!.replayId)).round as any;
}

/** Resolves with the last view of each round that was left. */
export async function playToEnd(client: Client, manner?: Manner) {
  const rounds: any[] = [];
  while (!client.room!.match.over) rounds.push(await playRound(client, manner));
  return rounds;
}
