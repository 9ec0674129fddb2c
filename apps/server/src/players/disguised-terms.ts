// Finds terms through their usual disguises. One regular expression for so many would take V8 most of a second to compile.

/** The letters that a digit or a symbol is typed for. */
const STANDS_FOR: Record<string, string> = {
  "4": "a",
  "@": "a",
  "8": "b",
  "3": "e",
  "€": "e",
  "6": "g",
  "9": "g",
  "1": "il",
  "|": "il",
  "!": "i",
  "0": "o",
  "5": "s",
  $: "s",
  "7": "t",
  "+": "t",
  v: "u",
};
export const SYMBOLS = "@€!|$+*";

/** A letter may be drawn out to this many, though only i and u merely doubled, which is how real names differ. */
const LONGEST_RUN = 5;

/** A vowel may be starred out, except at either end of a term. */
function lettersOf(typed = "", isFirst: boolean): string {
  return typed === "*" && !isFirst ? "aeiou" : typed + (STANDS_FOR[typed] ?? "");
}

/** A trie of terms. */
export class Terms {
  readonly #next = new Map<string, Terms>();
  #isTerm = false;

  constructor(terms: readonly string[] = []) {
    for (const term of terms) this.#add(term);
  }

  /** Each index in `text` at which a term that begins at `start` can end. */
  endsFrom(text: string, start: number, isFirst = true): number[] {
    const ends = this.#isTerm && text[start - 1] !== "*" ? [start] : [];
    for (const letter of lettersOf(text[start], isFirst)) {
      const next = this.#next.get(letter);
      for (let run = 1; next && run <= LONGEST_RUN; run++) {
        if (!lettersOf(text[start + run - 1], isFirst).includes(letter)) break;
        if (run !== 2 || "iu".includes(letter)) ends.push(...next.endsFrom(text, start + run, false));
      }
    }
    return ends;
  }

  #add(term: string): void {
    const [letter, rest] = [term.charAt(0), term.slice(1)];
    if (letter === "") return void (this.#isTerm = true);
    const next = this.#next.get(letter) ?? new Terms();
    this.#next.set(letter, next);
    next.#add(rest);
  }
}
