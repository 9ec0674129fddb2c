import { setTimeout as pause } from "node:timers/promises";
import { connect, type Client, type Room } from "@numberhall/client";
import { LIMITS } from "@numberhall/protocol";
import { between, pick, type GameName, type Random } from "@numberhall/rules";
import { actNumber, cluesMove, COUNTED, estimateAct, targetAct } from "../moves.ts";

/** No clocks, and no hope of a hit: every round is played to its last move. */
const SETTINGS = {
  guess: { difficulty: "custom", min: 1, max: 1_000_000_000, maxAttempts: 40, roundSeconds: 0 },
  sum15: { turnSeconds: 0 },
  bluff: { turnSeconds: 0 },
  // A question with a subject may rightly be replaced, and its markers with it.
  estimate: { kinds: ["line", "dots"], questionSeconds: 0, questions: 8, bets: true },
  target: { level: 4, roundSeconds: 0 },
  clues: { level: 3, puzzles: 6, roundSeconds: 0, tableSize: 2 },
};
const SEATS = { guess: 5, sum15: 2, bluff: 3, estimate: 4, target: 3, clues: 4 };
const PACE_MS = 1_100 / LIMITS.requestsPerSecond;

export interface Play {
  readonly random: Random;
  /** Each player's moves that were answered `ok`, in order. */
  readonly records: Map<string, number[]>;
  readonly clients: Client[];
  accepted: number;
  reconnections: number;
  /** No further round starts. */
  finishing: boolean;
}

function isBetweenRounds({ phase }: Room) {
  return phase === "lobby" || phase === "results";
}

/** A move in Target or Clues, if this player has one to make. */
function countedMove({ game, round, you }: Room, random: Random) {
  if (game === "clues") return cluesMove(round, you.id, "easy", random);
  const act = targetAct(round, "easy", random);
  return act && (["round:act", act] as const);
}

function canMove(room: Room) {
  const { game, phase, round, you } = room;
  if (game === "target" || game === "clues")
    return phase === "playing" && countedMove(room, () => 0) !== null;
  const { turn, standing, role, stage, mayAct } = (round ?? {}) as any;
  return (
    phase === "playing" &&
    (mayAct ||
      turn === you.id ||
      standing?.status === "guessing" ||
      (role === "keeper" && stage !== "guessing"))
  );
}

/** Bluff's move that is not a guess, if this player has one to make. */
function actFor({ role, stage, guesses, liesLeft, callable }: any, random: Random) {
  if (role !== "keeper") return callable && random(4) === 0 ? { action: "call", attempt: callable } : null;
  if (stage === "hiding") return { action: "hide", value: between(1, 100, random) };
  return { action: "answer", attempt: guesses.length, lie: liesLeft === 1 && random(4) === 0 };
}

async function move(play: Play, client: Client, room: Room) {
  const { code, game, round, you } = room;
  const view = round as any;
  if (game === "target" || game === "clues") {
    const [name, fields] = countedMove(room, play.random)!;
    const answer = await client.request(name, { code, round: view.number, ...fields });
    if (!answer.ok || (name === "round:act" && fields.action !== "submit")) return;
    play.records.get(you.id)!.push(COUNTED);
    play.accepted++;
    return;
  }
  const act = game === "estimate" ? estimateAct(view, "easy", play.random) : actFor(view, play.random);
  const value: number = view.available
    ? pick(view.available, play.random)
    : between(view.min ?? 1, view.max ?? 100, play.random);
  const answer = await (act
    ? client.request("round:act", { code, round: view.number, ...act })
    : client.move(value));
  if (!answer.ok || act?.action === "next") return;
  play.records.get(you.id)!.push(act ? actNumber(act) : value);
  play.accepted++;
}

async function enter(play: Play, url: string, name: "room:create" | "room:join", payload: any) {
  const client = connect(url, { patienceMs: Infinity, socket: { transports: ["websocket"] } });
  play.clients.push(client);
  const answer = await client.request(name, { name: "Player", ...payload });
  if (!answer.ok) throw new Error(answer.error.message);
  client.on("welcome", () => play.reconnections++);
  play.records.set(answer.room.you.id, []);
  return client;
}

/** Fills a room and plays round after round in it. Resolves with its code once the last is over. */
export async function playRoom(play: Play, url: string, game: GameName) {
  const host = await enter(play, url, "room:create", {
    game,
    settings: { ...SETTINGS[game], countdownSeconds: 0 },
  });
  const { code } = host.room!;
  const clients = [host];
  while (clients.length < SEATS[game]) clients.push(await enter(play, url, "room:join", { code }));

  const playRound = async (client: Client, number: number) => {
    for (;;) {
      const room = await client.until(
        (each) => each.round?.number === number && (isBetweenRounds(each) || canMove(each)),
      );
      if (isBetweenRounds(room)) return;
      await Promise.all([move(play, client, room), pause(PACE_MS)]);
    }
  };
  while (!play.finishing) {
    const started = await host.request("round:start", { code });
    if (!started.ok) throw new Error(started.error.message);
    await Promise.all(clients.map((client) => playRound(client, started.room.round!.number)));
  }
  return code;
}
