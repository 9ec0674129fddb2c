import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../packages/protocol/src/index.ts";
import { ATTEMPTS, MAX } from "../peers/race.mjs";
import { inLanes, range } from "./pacing.ts";
import { accepted, type Enter, type Player } from "./player.ts";
import { Sightings } from "./sightings.ts";

/** How many in a room follow its state and time their rivals' moves. */
const OBSERVERS = 4;
const JOINING_AT_ONCE = 25;
/** Untimed requests keep a little under Numberhall's limit per connection, on every system. */
const BURST = LIMITS.requestBurst - 10;
const GAP_MS = 1000 / (LIMITS.requestsPerSecond - 1);

export interface Move {
  due: number;
  firedAt: number;
  answeredAt?: number;
  refusal?: string | null;
  /** How many observers should see it. */
  audience: number;
}

export interface Ledger {
  moves: Move[];
  sightings: { due: number; seenAt: number }[];
}

interface Seat<P> {
  player: P;
  /** Across rounds, as if every earlier round had been played out. */
  made: number;
  dueAt: Map<number, number>;
  /** When the connection's allowance is full again. */
  restedAt: number;
}

/** A room as the generator plays it, the same on every system: everyone misses 100 times, and the host restarts. */
export class Table<P extends Player = Player> {
  readonly seats: Seat<P>[] = [];
  readonly ledger: Ledger = { moves: [], sightings: [] };
  round = 0;
  #answered = 0;
  #held: (() => void)[] = [];
  #observers: number[] = [];

  /** Seats alternate between `urls`. */
  async fill(enter: Enter<P>, urls: string[], size: number, observed: boolean): Promise<this> {
    const count = observed ? Math.min(OBSERVERS, size) : 0;
    // Early and late joiners, since pushes go out in that order.
    this.#observers = range(count).map((index) => Math.round((index * (size - 1)) / (count - 1)));
    const arrive = async (seat: number): Promise<void> => {
      const rivals = new Map<string, Sightings>();
      const onSight = (id: string, round: number, attempts: number): void => {
        if (this.round > 0)
          (rivals.get(id) ?? this.#meet(rivals, id, seat)).see(
            (round - 1) * ATTEMPTS + attempts,
            performance.now(),
          );
      };
      const player = await enter({
        url: urls[seat % urls.length] ?? "",
        code: this.seats[0]?.player.code,
        name: `Player ${seat + 1}`,
        seat,
        size,
        onSight: this.#observers.includes(seat) ? onSight : undefined,
      });
      this.seats[seat] = { player, made: 0, dueAt: new Map(), restedAt: 0 };
    };
    await arrive(0);
    // While nobody has points, a view lists those who joined first.
    const listed = Math.min(size, LIMITS.listedPlayers);
    await inLanes(range(listed - 1, 1), JOINING_AT_ONCE, arrive);
    await inLanes(range(size - listed, listed), JOINING_AT_ONCE, arrive);
    await this.start();
    return this;
  }

  get host(): P {
    return this.#seat(0).player;
  }

  async start(): Promise<void> {
    await accepted((done) => this.host.start(done));
    for (const seat of this.seats) seat.made = Math.max(seat.made, this.round * ATTEMPTS);
    this.round++;
    this.#answered = 0;
    for (const send of this.#held.splice(0)) send();
  }

  /** Waits until this seat may send `requests` more. */
  async allow(index: number, requests: number): Promise<void> {
    const [seat, now] = [this.#seat(index), performance.now()];
    seat.restedAt = Math.max(seat.restedAt, now) + requests * GAP_MS;
    const wait = seat.restedAt - now - BURST * GAP_MS;
    if (wait > 0) await sleep(wait);
  }

  /** Everyone makes `moves` untimed moves, as fast as they are answered. */
  async rush(moves: number): Promise<void> {
    await Promise.all(
      this.seats.map(async (_, index) => {
        for (let made = 0; made < moves; made++) {
          await this.allow(index, 1);
          await accepted((done) => this.#send(index, ++this.#seat(index).made, done));
        }
      }),
    );
  }

  /** A timed move. One that falls due between two rounds waits for the next, and the wait counts. */
  play(index: number, due: number): void {
    const seat = this.#seat(index);
    const audience =
      index < LIMITS.listedPlayers ? this.#observers.filter((other) => other !== index).length : 0;
    const move: Move = {
      due,
      firedAt: performance.now(),
      answeredAt: undefined,
      refusal: undefined,
      audience,
    };
    this.ledger.moves.push(move);
    seat.dueAt.set(++seat.made, due);
    this.#send(index, seat.made, (refusal) => {
      move.answeredAt = performance.now();
      move.refusal = refusal;
    });
  }

  #send(index: number, number: number, done: (refusal: string | null) => void): void {
    if (number > this.round * ATTEMPTS) {
      this.#held.push(() => this.#send(index, number, done));
      return;
    }
    // A large prime step never repeats a value within a round.
    const value = 1 + (((number + index) * 7_368_787 + 100_000_000) % MAX);
    this.#seat(index).player.move(this.round, value, (refusal) => {
      done(refusal);
      if (++this.#answered === this.seats.length * ATTEMPTS) void this.start();
    });
  }

  #meet(rivals: Map<string, Sightings>, id: string, observer: number): Sightings {
    const index = this.seats.findIndex(({ player }) => player.id === id);
    const timed = index !== observer && index < LIMITS.listedPlayers;
    const sightings = new Sightings(timed ? this.#seat(index).dueAt : new Map(), (due, seenAt) =>
      this.ledger.sightings.push({ due, seenAt }),
    );
    rivals.set(id, sightings);
    return sightings;
  }

  #seat(index: number): Seat<P> {
    const seat = this.seats[index];
    if (!seat) throw new Error(`nobody is in seat ${index}`);
    return seat;
  }
}
