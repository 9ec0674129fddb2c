import { setTimeout as delay } from "node:timers/promises";
import type { WordRuling } from "@numberhall/protocol";
import { accept, refuse, type Decision, type Random } from "@numberhall/rules";
import { z } from "zod";
import type { Monitor } from "../operations/monitor.ts";
import { repeat } from "../operations/turns.ts";
import { Documents, part } from "../store/records.ts";
import type { RecordStore } from "../store/store.ts";
import { NO_WORDS, wordsOf, type WordLists } from "./names.ts";

const ID = "document:words";
const POLL_MS = 500;
const MOST_WORDS = 2_000;
const WORD_LENGTH = { min: 2, max: 48 };

const wordList = z.array(z.string()).default([]);
const wordLists = z.object({ blocked: wordList, allowed: wordList }).prefault({});

/** The operator's blocked and allowed words. Each server keeps a copy, because a room checks a name without waiting. */
export class Words {
  current: WordLists = NO_WORDS;
  stop: () => void = () => undefined;
  readonly #document: Documents<WordLists>;

  constructor(store: RecordStore, random: Random) {
    this.#document = new Documents<WordLists>(store, random, part("document", wordLists));
  }

  async start(monitor: Monitor): Promise<void> {
    const refresh = async (): Promise<void> => {
      const read = await this.#document.read(ID);
      // The same lists stay the same object, so that what is known about names under them is kept.
      if (JSON.stringify(read) !== JSON.stringify(this.current)) this.current = read;
    };
    await refresh();
    this.stop = repeat(POLL_MS, () => refresh().catch((error: unknown) => monitor.failed(error)));
  }

  /** `text` is words or phrases as they are typed or pasted. It resolves once every server has had time to read them. */
  async rule(ruling: WordRuling, text: string): Promise<Decision<WordLists>> {
    const typed = text
      .split(/[,;\t\r\n，、]/)
      .map((item) => item.trim())
      .filter(Boolean);
    const unfit = typed.find(
      (item) => wordsOf(item).length < WORD_LENGTH.min || item.length > WORD_LENGTH.max,
    );
    if (typed.length === 0 || unfit)
      return refuse("invalid_request", "error.admin.word", { word: unfit ?? "", ...WORD_LENGTH });
    const words = new Set(typed.map(wordsOf));
    const changed = await this.#document.change(ID, (before) => {
      const updated = (list: readonly string[], adds: boolean): string[] =>
        [...list.filter((word) => !words.has(word)), ...(adds ? words : [])].sort();
      const [blocked, allowed] = [
        updated(before.blocked, ruling === "block"),
        updated(before.allowed, ruling === "allow"),
      ];
      return blocked.length + allowed.length > MOST_WORDS
        ? refuse("invalid_request", "error.admin.tooManyWords", { max: MOST_WORDS })
        : accept({ ...before, blocked, allowed });
    });
    if (changed.ok) await delay(2 * POLL_MS);
    return changed;
  }
}
