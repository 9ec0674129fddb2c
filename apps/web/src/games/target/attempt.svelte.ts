// A player's work on a round. It is kept on the device, and their best is sent until the server has it.
import { compareWays, SIGNS, piecesAfter, type Way } from "@numberhall/rules/target";
import { session } from "../../app/session.svelte.ts";
import { recall, remember } from "../../app/storage.ts";
import type { InRound } from "../game.ts";
import { layOut, type Move, type Table } from "./table.ts";

const RETRY_MS = 1_000;
/** Long enough to see the hit, before the screen changes. */
const CELEBRATION_MS = 1_200;

interface Kept {
  moves: readonly Move[];
  best?: Way;
}

function keyOf({ room, round }: InRound<"target">): string {
  return [room.code, round.number, room.you.id, round.tiles, round.target].join(" ");
}

function kept(now: InRound<"target">): Kept {
  try {
    const { key, moves, best } = JSON.parse(recall("target") ?? "") as Kept & { key: string };
    if (key !== keyOf(now)) return { moves: [] };
    const pieces = piecesAfter(now.round, best?.steps);
    const isSound = moves.every(([, sign]) => SIGNS.includes(sign));
    return {
      moves: moves.slice(0, isSound ? layOut(now.round.tiles, moves).steps.length : 0),
      best: pieces.ok ? pieces.value.at(-1) : undefined,
    };
  } catch {
    return { moves: [] };
  }
}

/** Make it while a component is set up, since it follows the round for as long as that lives. */
export class Attempt {
  table = $state.raw<Table>({ moves: [] });
  #found = $state.raw<Way>();
  readonly #now: () => InRound<"target">;

  constructor(now: () => InRound<"target">) {
    this.#now = now;
    const { moves, best } = kept(now());
    this.table = { moves, from: moves.at(-1)?.[2] };
    this.#found = best;

    const unsent = $derived(this.unsent);
    const isPaused = $derived(now().room.pause !== undefined);
    const isPerfect = $derived(now().round.standing?.accuracy === 100);
    $effect(() =>
      unsent && !isPaused ? this.#insist(0, { action: "submit", steps: unsent.steps }) : undefined,
    );
    $effect(() => (isPerfect && !isPaused ? this.#insist(CELEBRATION_MS, { action: "done" }) : undefined));
  }

  /** The best so far, from this tab or from any other. */
  get best(): Way | undefined {
    return this.#better(this.#now().round.way, this.#found);
  }

  /** The best so far, while the server does not have it. */
  get unsent(): Way | undefined {
    return this.best === this.#now().round.way ? undefined : this.best;
  }

  change(table: Table): void {
    const [now, hasMoved] = [this.#now(), table.moves !== this.table.moves];
    this.table = table;
    if (!hasMoved) return;
    const made = layOut(now.round.tiles, table.moves).places[table.moves.at(-1)?.[2] ?? -1];
    // Another tab may have kept a better one, and been closed before it could send it.
    this.#found = this.#better(this.#better(this.#found, kept(now).best), made);
    remember("target", JSON.stringify({ key: keyOf(now), moves: table.moves, best: this.#found }));
  }

  /** Nothing counts after `done`, so the best must be in first. */
  async finish(): Promise<void> {
    const { unsent } = this;
    const act = this.#address();
    if (unsent && !(await session.ask("round:act", { ...act, action: "submit", steps: unsent.steps })).ok)
      return;
    await session.ask("round:act", { ...act, action: "done" });
  }

  #address(): { code: string; round: number } {
    const { room, round } = this.#now();
    return { code: room.code, round: round.number };
  }

  /** The first, unless the second is better. */
  #better(one: Way | undefined, other: Way | undefined): Way | undefined {
    return !one || (other && compareWays(this.#now().round.target ?? 0, other, one) < 0) ? other : one;
  }

  /** Sends an action after a wait, and again while the server is busy or out of reach. Returns what stops that. */
  #insist(waitMs: number, fields: { action: string; steps?: Way["steps"] }): () => void {
    let isWanted = true;
    const send = async (): Promise<void> => {
      const answer = await session.client.request("round:act", { ...this.#address(), ...fields });
      if (isWanted && !answer.ok && ["rate_limited", "unavailable"].includes(answer.error.code))
        timer = setTimeout(() => void send(), RETRY_MS);
    };
    let timer = setTimeout(() => void send(), waitMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }
}
