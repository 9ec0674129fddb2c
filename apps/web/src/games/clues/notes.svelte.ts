// The numbers that a player has crossed out. They stay on the device, and outlast a reload.
import { recall, remember } from "../../app/storage.ts";

/** Each is the numbers that one tap or drag turned over. */
type Strokes = readonly (readonly number[])[];

function kept(key: string): Strokes {
  try {
    const stored = JSON.parse(recall("clues") ?? "") as { key: string; strokes: unknown[][] };
    return stored.key === key
      ? stored.strokes.map((stroke) => stroke.filter((value) => typeof value === "number"))
      : [];
  } catch {
    return [];
  }
}

export class Notes {
  #strokes = $state.raw<Strokes>([]);
  readonly #key: string;
  readonly crossed = $derived(
    this.#strokes
      .flat()
      .reduce<number[]>(
        (out, value) => (out.includes(value) ? out.filter((each) => each !== value) : [...out, value]),
        [],
      ),
  );

  /** The key names one player's puzzle. */
  constructor(key: string) {
    this.#key = key;
    this.#strokes = kept(key);
  }

  /** Crosses a number out, or brings it back. */
  turn(value: number): void {
    this.#keep([...this.#strokes, [value]]);
  }

  /** Does to another number what the last stroke did to its first, as part of that stroke. */
  extend(value: number): void {
    const last = this.#strokes.at(-1) ?? [];
    if (this.crossed.includes(value) !== this.crossed.includes(last[0] ?? value))
      this.#keep([...this.#strokes.slice(0, -1), [...last, value]]);
  }

  undo(): void {
    this.#keep(this.#strokes.slice(0, -1));
  }

  #keep(strokes: Strokes): void {
    this.#strokes = strokes;
    remember("clues", JSON.stringify({ key: this.#key, strokes }));
  }
}
