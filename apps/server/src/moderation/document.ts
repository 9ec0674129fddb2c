import { t } from "@numberhall/messages";
import { NewerDataError, type Decision, type Random } from "@numberhall/rules";
import { recordText } from "../store/records.ts";
import { newStamp } from "../store/stamp.ts";
import { FORMAT_VERSION, STAMP_LENGTH, stampOf, StoreError, type Documents } from "../store/store.ts";

const TRIES = 20;

/** One record that every server shares, and that backups hold. */
export class StoredDocument<T extends object> {
  readonly #store: Documents;
  readonly #id: string;
  readonly #empty: T;
  readonly #random: Random;

  constructor(store: Documents, id: string, empty: T, random: Random) {
    this.#store = store;
    this.#id = id;
    this.#empty = empty;
    this.#random = random;
  }

  async read(): Promise<T> {
    return this.#parse(await this.#store.read(this.#id));
  }

  /** `change` runs again if another server got in first. */
  async change(change: (before: T) => Decision<T>): Promise<Decision<T>> {
    for (let tries = 0; tries < TRIES; tries++) {
      const text = await this.#store.read(this.#id);
      const before = this.#parse(text);
      const after = change(before);
      if (!after.ok || after.value === before) return after;
      const written = newStamp(this.#random) + recordText(after.value);
      if (await this.#store.write(this.#id, text && stampOf(text), written)) return after;
    }
    throw new StoreError(t("operator.server.documentContended"));
  }

  #parse(text: string | null): T {
    if (text === null) return this.#empty;
    const { format, ...stored } = JSON.parse(text.slice(STAMP_LENGTH)) as { format: number };
    if (format > FORMAT_VERSION) throw new NewerDataError(`A document has format ${format}.`);
    return { ...this.#empty, ...stored };
  }
}
