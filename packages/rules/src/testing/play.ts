import { EVERYONE, type Deal, type Game, type GameTypes } from "../core/game.ts";
import type { Entrant, Kind, Withdrawal } from "../core/player.ts";
import { earliest } from "../core/clock.ts";
import { seededRandom, type Random } from "../core/random.ts";
import { seat } from "../match/seating.ts";
import { accepted } from "./decisions.ts";

export const START = 1_000_000;

/** "ana" is a person; "ada:script" and "max:perfect" are not. */
export function entrant(spec: string): Entrant {
  const [id, kind = "person"] = spec.split(":");
  return { id, kind: kind as Kind };
}

export function dealFor<Memory>(players: string[], terms: Partial<Deal<Memory>> = {}): Deal<Memory> {
  return {
    proofId: "BKTRW",
    number: 1,
    entrants: players.map(entrant),
    sides: [players.map(entrant)],
    points: new Map(),
    turnsOwed: new Map(),
    company: "friends",
    memory: null,
    seen: [],
    pairs: seat("one", players.map(entrant), new Map(), {}, true).pairs,
    unranked: null,
    random: seededRandom(1),
    ...terms,
  };
}

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Runs one round as a room would, with a clock of its own and all state passed through JSON. */
export class Play<T extends GameTypes> {
  game: Game<T>;
  round: T["round"];
  random: Random;
  now = START;
  servingSince = 0;
  scores: T["score"][] = [];

  constructor(game: Game<T>, settings: object, deal: Deal<T["memory"]>) {
    this.game = game;
    this.random = deal.random;
    this.round = stored(accepted(game.deal(accepted(game.parseSettings(settings)), deal)));
  }

  get over() {
    return this.game.isOver(this.round);
  }
  get dueAt() {
    return earliest(this.game.clocks.dueAt(this.round), this.game.bots.dueAt(this.round));
  }

  begin() {
    this.round = this.game.begin(this.round, this.now);
    return this;
  }
  apply(event: T["event"] | null) {
    if (event === null) return false;
    this.round = stored(this.game.apply(this.round, stored(event)));
    this.scores.push(...this.game.records.scores(this.round, event));
    return true;
  }
  attempt(id: string, value: unknown) {
    return this.game.move(this.round, id, value, this);
  }
  move(id: string, value: unknown) {
    const { event, result } = accepted(this.attempt(id, value));
    this.apply(event);
    return result;
  }
  attemptAction(id: string, action: string, fields: object = {}) {
    return this.game.actions[action].decide(this.round, id, fields, this, (text) => !text.includes("rude"));
  }
  act(id: string, action: string, fields: object = {}) {
    this.apply(accepted(this.attemptAction(id, action, fields)));
  }
  admit(spec: string) {
    return this.apply(this.game.admit(this.round, entrant(spec), this));
  }
  withdraw(id: string, why: Withdrawal = "left") {
    return this.apply(this.game.withdraw(this.round, id, why));
  }
  stop(hostId: string) {
    this.apply(this.game.stop(this.round, hostId));
  }
  /** The event that is due now, if any. */
  due() {
    const { clocks, bots } = this.game;
    return clocks.run(this.round, this) ?? bots.run(this.round, this) ?? null;
  }
  /** Moves the clock to the next due work, and does it. */
  tick(lateMs = 0) {
    if (this.dueAt === null) throw new Error("Nothing is due.");
    this.now = Math.max(this.now, this.dueAt + lateMs);
    if (!this.apply(this.due())) throw new Error("Due work did nothing.");
  }
  own(id: string, followedId: string | null = null) {
    return this.game.views(this.round).own({ ...EVERYONE, viewerId: id }, followedId);
  }
  shared(...ids: string[]) {
    return this.game.views(this.round).shared(EVERYONE, ids);
  }
  score(id: string) {
    return this.scores.find((score) => score.playerId === id);
  }
  points() {
    const { finishes } = this.game.result(this.round);
    return Object.fromEntries(finishes.map(({ playerId, points }) => [playerId, points]));
  }
}
