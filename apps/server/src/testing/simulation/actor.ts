import { Client, type AnyBoardPage, type Room } from "@numberhall/client";
import { EMOJI, openPick } from "@numberhall/protocol";
import { between, CHARACTERS, LEVELS, pick, type Random } from "@numberhall/rules";
import { chooseGuess } from "@numberhall/rules/guess";
import type { Identity } from "../../players/credentials.ts";
import { cluesMove, estimateAct, targetAct } from "../moves.ts";
import { SimulatedWire, type Network } from "./network.ts";
import { TELLTALE } from "./referee.ts";

const WIDE = { difficulty: "custom", min: TELLTALE, max: 1_000_000_000, maxAttempts: 8, roundSeconds: 20 };
const OWN = [1, 2].map((each) => ({ text: "How many?", answer: TELLTALE * 7 + each, min: 0, max: 2e9 }));
const SETUPS = [
  { game: "guess", settings: { difficulty: "easy", roundSeconds: 10 }, options: { rounds: 3 } },
  { game: "guess", settings: { difficulty: "medium", board: "open", roundSeconds: 15 } },
  { game: "guess", settings: { roundSeconds: 15 }, options: { rounds: 3, mixed: true, lateJoin: false } },
  { game: "guess", settings: WIDE },
  { game: "guess", settings: { ...WIDE, secrets: "own" }, options: { rounds: 2 } },
  { game: "guess", settings: { variant: "lie", win: "accuracy", roundSeconds: 15 } },
  { game: "guess", settings: { variant: "digits", secrets: "own", roundSeconds: 15 } },
  { game: "guess", settings: { variant: "sprint", roundSeconds: 15 } },
  { game: "sum15", settings: { turnSeconds: 5 }, options: { rounds: 3 } },
  { game: "sum15", settings: { turnSeconds: 4 }, options: { rounds: 2, pairing: "all" } },
  { game: "sum15", settings: { turnSeconds: 4, tiles: "dealt" }, options: { rounds: 3, pairing: "winner" } },
  { game: "sum15", settings: { turnSeconds: 4 }, options: { rounds: 1, pairing: "winner" } },
  { game: "bluff", settings: { turnSeconds: 4 }, options: { rounds: 2 } },
  { game: "bluff", settings: { turnSeconds: 2, turns: 2 } },
  { game: "bluff", settings: { turnSeconds: 6, keeper: "host" } },
  { game: "estimate", settings: { questionSeconds: 5, questions: 3, bets: true }, options: { rounds: 2 } },
  { game: "estimate", settings: { questionSeconds: 4, kinds: ["dots", "friend", "scale"] } },
  { game: "estimate", settings: { questionSeconds: 5, own: OWN } },
  { game: "target", settings: { level: 2, roundSeconds: 12 }, options: { rounds: 2, teams: 3 } },
  {
    game: "clues",
    settings: { level: 1, puzzles: 2, roundSeconds: 25, tableSize: 2 },
    options: { rounds: 2, teams: 2 },
  },
] as const;

/** A person at one tab, who does whatever the room allows, and now and then several things at once. */
export class Actor {
  readonly client: Client;
  readonly wire: SimulatedWire;
  readonly id: string;
  board: AnyBoardPage | undefined;
  waiting = 0;
  readonly #random: Random;
  readonly #codes: () => string[];

  constructor(network: Network, identity: Identity, codes: () => string[]) {
    [this.id, this.#random, this.#codes] = [identity.playerId, network.faults.random, codes];
    this.wire = new SimulatedWire(network, identity);
    this.client = new Client(() => this.wire, { patienceMs: Infinity });
    this.client.on("board", (page) => (this.board = page));
    void this.client.watchBoard({});
  }

  act() {
    if (this.waiting > 0 && (this.waiting > 2 || this.#random(10) > 0)) return;
    const { room } = this.client;
    const asked = room && this.#random(60) > 0 ? this.#actIn(room) : this.#enter();
    if (!asked) return;
    this.waiting++;
    void asked.then(() => this.waiting--);
  }

  #setup() {
    const setup = pick(SETUPS, this.#random);
    return { ...setup, settings: { ...setup.settings, countdownSeconds: this.#random(2) } };
  }

  #enter() {
    const [random, codes] = [this.#random, this.#codes().slice(-2)];
    const name = pick(["Ana", "Ben", "Cy"], random);
    if (codes.length === 0 || random(12) === 0)
      return this.client.request("room:create", { name, ...this.#setup() });
    if (random(15) === 0) return this.client.playWithAnyone(pick(["guess", "sum15"], random), name);
    const as = random(8) === 0 ? "spectator" : "player";
    return this.client.request("room:join", { code: pick(codes, random), name, as });
  }

  #actIn(room: Room) {
    const [{ client }, random, { code }] = [this, this.#random, room];
    const round = room.round?.number ?? 0;
    const playerId = room.players.length > 0 ? pick(room.players, random).id : this.id;
    const rarities = [
      () => client.request("room:leave", { code }),
      () => client.request("room:add-bot", { code, level: pick(LEVELS, random) }),
      () => client.request("room:react", { code, emoji: pick(EMOJI, random) }),
      () => client.request("room:rename", { code, playerId: this.id, name: `Dee ${random(3)}` }),
      () => client.request("room:character", { code, character: pick(CHARACTERS, random) }),
      () => client.request("room:host", { code, playerId }),
      () => client.request("room:remove", { code, playerId }),
      () => client.request("round:resign", { code, round }),
      () => client.request("round:end", { code, round }),
      () => client.request("room:pause", { code }),
      () => client.request("round:skip", { code, round, skips: room.skips }),
      () => client.request("room:host-plays", { code, plays: random(3) > 0 }),
      () => client.request("room:configure", { code, options: { teams: pick([0, 2, 2, 3], random) } }),
      () => client.request("room:move-to-team", { code, playerId, teamId: pick(["fire", "wave"], random) }),
      () => client.request("room:shuffle-teams", { code }),
      () => client.follow(playerId),
      () => client.dismissRoom(),
      () => client.wake(),
    ];
    if (random(12) === 0) return pick<() => Promise<unknown> | void>(rarities, random)();
    if (room.pause) return room.hostId === this.id ? client.request("room:resume", { code }) : undefined;
    if (room.you.awaited) return client.request("round:ready", { code, round });
    const options = openPick(room);
    if (options) return client.request("round:back", { code, round, playerId: pick(options, random) });
    if (room.phase === "playing") return this.#move(room);
    if (room.hostId !== this.id || room.phase === "countdown") return;
    if (random(5) === 0) return client.request("room:configure", { code, ...this.#setup() });
    if (random(room.playerCount < 2 ? 2 : 10) === 0) return rarities[1]!();
    return client.request("round:start", { code });
  }

  #bluff(code: string, { number: round, role, stage, turn, guesses, callable }: any) {
    const random = this.#random;
    const act = (fields: { action: string } & Record<string, unknown>) =>
      this.client.request("round:act", { code, round, ...fields });
    if (role === "keeper" && stage === "hiding")
      return act({ action: "hide", value: between(1, 100, random) });
    if (role === "keeper") return act({ action: "answer", attempt: guesses.length, lie: random(3) === 0 });
    if (callable && random(4) === 0) return act({ action: "call", attempt: callable });
    return turn === this.id ? this.client.move(between(1, 100, random)) : undefined;
  }

  #move({ code, game, round }: Room) {
    if (game === "bluff") return this.#bluff(code, round);
    const [random, view] = [this.#random, round as any];
    if (game === "clues") {
      const [name, fields] = cluesMove(view, this.id, "easy", random) ?? [];
      return name && this.client.request(name, { code, round: view.number, ...fields });
    }
    if (game === "estimate" || game === "target") {
      const act = (game === "target" ? targetAct : estimateAct)(view, "easy", random);
      return act ? this.client.request("round:act", { code, round: view.number, ...act }) : undefined;
    }
    if (game === "sum15")
      return view.turn === this.id ? this.client.move(pick(view.available, random)) : undefined;
    if (view.standing?.status !== "guessing") return;
    // Halving would make a guess equal to some bound or to a rival's, and look like a leak.
    return this.client.move(
      view.min >= TELLTALE
        ? between(view.min + 1, view.max - 1, random)
        : chooseGuess(view, "medium", random),
    );
  }
}
