// What a player has marked while thinking. It stays on their device, and outlasts a reload.
import { recall, remember } from "../../../app/storage.ts";

/** A Daily can be put down while other rounds are played. */
const ROUNDS_KEPT = 8;

export type Mark = "doubted" | "struck" | "circled";
type Marks = Partial<Record<number, Mark>>;

function stored(): [round: string, marks: Marks][] {
  try {
    return [...new Map(JSON.parse(recall("notes") ?? "[]") as [string, Marks][])];
  } catch {
    return [];
  }
}

/** Marks go on attempts in One lie, and on digits in Digits. */
export class Notes {
  marks: Marks;
  readonly #round: string;

  constructor(round: string) {
    this.#round = round;
    this.marks = $state.raw(stored().find(([key]) => key === round)?.[1] ?? {});
  }

  /** Gives the next of the marks, and none after the last. */
  cycle(on: number, marks: readonly Mark[]): void {
    this.marks = { ...this.marks, [on]: marks[marks.findIndex((mark) => mark === this.marks[on]) + 1] };
    const others = stored().filter(([key]) => key !== this.#round);
    remember("notes", JSON.stringify([[this.#round, this.marks], ...others].slice(0, ROUNDS_KEPT)));
  }
}
