// The sets of whoever is playing. They are stored with that player's other keys, and so leave when the player does.

import { decimalMark } from "../../../app/numbers.ts";
import { session } from "../../../app/session.svelte.ts";
import { isOnlyInMemory, playerEntries, recall, remember } from "../../../app/storage.ts";
import {
  fingerprintOf,
  isBlank,
  randomId,
  readyPart,
  rowOf,
  type QuestionSet,
  type ReadySet,
} from "./set.ts";

const PREFIX = "question-set-";

const isEmpty = ({ title, rows, pasted }: QuestionSet): boolean => !title && !pasted && rows.every(isBlank);

class Sets {
  #changes = $state(0);
  /** A set that is as it was keeps its objects, so that its rows are not read or drawn again. */
  readonly #parsed = new Map<string, { json: string; set: QuestionSet }>();

  constructor() {
    addEventListener("storage", () => this.#changes++);
  }

  /** The latest first. */
  get all(): QuestionSet[] {
    return this.#stored()
      .filter((set) => !isEmpty(set))
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  of(id: number): QuestionSet | undefined {
    void [this.#changes, session.device.player];
    const [key, json] = [PREFIX + id, recall(PREFIX + id)];
    if (json === null) return undefined;
    try {
      if (this.#parsed.get(key)?.json !== json)
        this.#parsed.set(key, { json, set: JSON.parse(json) as QuestionSet });
    } catch {
      return undefined;
    }
    return this.#parsed.get(key)?.set;
  }

  /** The one whose ready questions are exactly these. */
  holding({ questions }: Pick<ReadySet, "questions">): QuestionSet | undefined {
    const wanted = fingerprintOf(questions);
    return this.all.find((set) => fingerprintOf(readyPart(set).questions) === wanted);
  }

  isSafe(id: number): boolean {
    void this.#changes;
    return !isOnlyInMemory(PREFIX + id);
  }

  /** It takes the place of one that was begun and left empty. */
  add({ title, rows }: Pick<QuestionSet, "title" | "rows">): number {
    const id = this.#stored().find(isEmpty)?.id ?? randomId();
    this.#write({ id, title, rows, changedAt: Date.now() });
    return id;
  }

  keep(set: ReadySet): number {
    const rows = set.questions.map((question) => rowOf(question, decimalMark()));
    return this.holding(set)?.id ?? this.add({ title: set.title, rows });
  }

  /** It starts from what is stored now, so another tab's edits stay, and a set that has left with its player stays away. */
  change(id: number, changeOf: (set: QuestionSet) => Partial<QuestionSet>): void {
    const set = this.of(id);
    if (set) this.#write({ ...set, changedAt: Date.now(), ...changeOf(set) });
  }

  markPlayed(set: QuestionSet): void {
    const played = fingerprintOf(readyPart(set).questions);
    this.change(set.id, () => ({ played }));
  }

  remove(id: number): void {
    remember(PREFIX + id, null);
    this.#changes++;
  }

  #stored(): QuestionSet[] {
    void [this.#changes, session.device.player];
    return playerEntries().flatMap(
      ([key]) => (key.startsWith(PREFIX) && this.of(Number(key.slice(PREFIX.length)))) || [],
    );
  }

  #write(set: QuestionSet): void {
    const json = JSON.stringify(set);
    this.#parsed.set(PREFIX + set.id, { json, set });
    remember(PREFIX + set.id, json);
    this.#changes++;
  }
}

export const sets = new Sets();
