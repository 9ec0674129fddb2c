// The one way to keep something that is not a room. A profile, a replay, a group, a code and a document each say
// which format they have, are read through a schema, and change only if nobody else has changed them meanwhile.

import { t } from "@numberhall/messages";
import { DONE, NewerDataError, type Decision, type Random } from "@numberhall/rules";
import { z } from "zod";
import { StoreError } from "../operations/refusals.ts";
import { currentText } from "./migrations/texts.ts";
import {
  FIRST_FORMAT,
  FORMAT_VERSION,
  NEVER,
  newStamp,
  STAMP_LENGTH,
  type RecordChange,
  type RecordStore,
} from "./store.ts";

const TRIES = 30;
/** For each player, how many of their accepted requests are recognised again. */
const RECEIPTS_KEPT = 32;
/** More than a group has members, so only those who have long gone are forgotten. */
const SENDERS_KEPT = 250;
/** A draft asks the store for this many parts at a time, and pauses whenever it has parsed or written this much text. */
const SLICE = { parts: 32, characters: 200_000 };

/** Runs `attempt` again for as long as it says that another server got in first. */
export async function untilStored<T>(attempt: () => Promise<T | "conflict">): Promise<T> {
  for (let tries = 0; tries < TRIES; tries++) {
    const outcome = await attempt();
    if (outcome !== "conflict") return outcome;
  }
  throw new StoreError(t("operator.server.recordContended"));
}

export function withReceipt(requestIds: readonly string[] = [], requestId: string): string[] {
  return [...requestIds.slice(1 - RECEIPTS_KEPT), requestId];
}

export function recordText(record: object): string {
  return JSON.stringify({ ...record, format: FORMAT_VERSION });
}

function parsed(json: string): { format: number; value?: unknown } {
  const stored = { format: FIRST_FORMAT, ...(JSON.parse(json) as object) };
  if (stored.format > FORMAT_VERSION) throw new NewerDataError(`A record has format ${stored.format}.`);
  return stored;
}

/** A migrated store can still hold an older record, after a failover or a late write by an older server. */
export function readRecord(kind: "profile" | "replay", text: string): object {
  const read = (stored: string): { format: number } =>
    parsed(stored.slice(kind === "profile" ? STAMP_LENGTH : 0));
  const stored = read(text);
  const { format, ...record } = stored.format < FORMAT_VERSION ? read(currentText(kind, text)) : stored;
  return record;
}

/** One named part of a record. Its schema's default stands for a part that is not stored. */
export interface Part<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
}

export function part<T>(name: string, schema: z.ZodType<T>): Part<T> {
  return { name, schema };
}

/** What a part takes in the store, with its name. */
export function storedBytes<T>({ name }: Part<T>, value: T): number {
  return name.length + Buffer.byteLength(recordText({ value }));
}

/** By player, the ids of their latest requests that changed something. The longest silent come first. */
export const RECEIPTS = part("receipts", z.record(z.string(), z.array(z.string())).default({}));

/** A record's parts, each read once, with the changes that are not stored yet. */
export class RecordDraft {
  readonly id: string;
  /** Null if no such record exists. */
  revision: string | null = null;
  readonly changed = new Map<string, unknown>();
  /** The length of all the text that it has read. */
  weight = 0;
  readonly #store: RecordStore;
  readonly #known = new Map<string, unknown>();
  readonly #pause: (() => Promise<void>) | undefined;
  #sincePause = 0;

  /** A record that can be large needs `pause`, which lets other work go first. */
  constructor(store: RecordStore, id: string, pause?: () => Promise<void>) {
    this.#store = store;
    this.id = id;
    this.#pause = pause;
  }

  /** Reads the revision, and with it the parts that every use of the record needs. */
  async open(head: readonly Part<unknown>[]): Promise<this> {
    this.revision = await this.#read(head);
    return this;
  }

  openOther(id: string, head: readonly Part<unknown>[]): Promise<RecordDraft> {
    return new RecordDraft(this.#store, id, this.#pause).open(head);
  }

  /** For a part that has been read already. */
  peek<T>({ name }: Part<T>): T {
    return this.#known.get(name) as T;
  }

  async get<T>(wanted: Part<T>): Promise<T> {
    await this.getAll([wanted]);
    return this.peek(wanted);
  }

  async getAll<T>(wanted: readonly Part<T>[]): Promise<T[]> {
    const unknown = wanted.filter(({ name }) => !this.#known.has(name));
    for (let from = 0; from < unknown.length; from += SLICE.parts)
      await this.#read(unknown.slice(from, from + SLICE.parts));
    return wanted.map((each) => this.peek(each));
  }

  /** Reads a part without holding on to it, for work that goes through a record's history. */
  async glance<T>(wanted: Part<T>): Promise<T> {
    const value = await this.get(wanted);
    if (!this.changed.has(wanted.name)) this.#known.delete(wanted.name);
    return value;
  }

  /** As `storedBytes`, for what is in the store, and without reading it. A part that is not stored takes 0. */
  async sizesOf(parts: readonly Part<unknown>[]): Promise<number[]> {
    const names = parts.map(({ name }) => name);
    const sizes = names.length > 0 ? await this.#store.sizes(this.id, names) : [];
    return sizes.map((size, index) => size && size + (names[index]?.length ?? 0));
  }

  /** The changed parts as the store takes them. */
  async texts(): Promise<RecordChange["parts"]> {
    const texts: Record<string, string | null> = {};
    for (const [name, value] of this.changed) {
      const text = (texts[name] = value === undefined ? null : recordText({ value }));
      if (this.#needsPause(text)) await this.#pause?.();
    }
    return texts;
  }

  put<T>({ name }: Part<T>, value: NoInfer<T>): void {
    this.#known.set(name, value);
    this.changed.set(name, value);
  }

  delete({ name, schema }: Part<unknown>): void {
    this.#known.set(name, schema.parse(undefined));
    this.changed.set(name, undefined);
  }

  async #read(parts: readonly Part<unknown>[]): Promise<string | null> {
    const names = parts.map(({ name }) => name);
    const found = await this.#store.read(this.id, names);
    for (const [index, { name, schema }] of parts.entries()) {
      const text = found?.texts[index];
      this.#known.set(name, schema.parse(text ? parsed(text).value : undefined));
      this.weight += text?.length ?? 0;
      if (this.#needsPause(text)) await this.#pause?.();
    }
    return found?.revision ?? null;
  }

  #needsPause(text: string | null | undefined): boolean {
    const isDue = (this.#sincePause += text?.length ?? 0) >= SLICE.characters;
    if (isDue) this.#sincePause = 0;
    return isDue;
  }
}

export type Work<Draft, T> = (draft: Draft) => Decision<T> | Promise<Decision<T>>;

/** A player's request to change a record. */
export interface RecordRequest {
  readonly id: string;
  readonly playerId: string;
  readonly requestId?: string;
}

export interface RecordKind<Draft> {
  readonly open: (id: string) => Promise<Draft>;
  /** When the record next has work due, if it ever has. */
  readonly dueAt?: (draft: Draft) => number;
}

/** All the records of one kind. */
export class Records<Draft extends RecordDraft> {
  onChange: (draft: Draft) => void = () => undefined;
  readonly #store: RecordStore;
  readonly #random: Random;
  readonly #kind: RecordKind<Draft>;
  /** By record, the last change in line, so that one server's own changes never conflict. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: RecordStore, random: Random, kind: RecordKind<Draft>) {
    this.#store = store;
    this.#random = random;
    this.#kind = kind;
  }

  open(id: string): Promise<Draft> {
    return this.#kind.open(id);
  }

  async revisionOf(id: string): Promise<string | null> {
    return (await this.#store.read(id, []))?.revision ?? null;
  }

  /** `work` runs again if another server got in first. Nothing is stored if it refuses. */
  change<T>(id: string, work: Work<Draft, T>): Promise<Decision<T>> {
    const attempt = async (): Promise<Decision<T> | "conflict"> => {
      const draft = await this.open(id);
      const decision = await work(draft);
      return !decision.ok || draft.changed.size === 0 || (await this.commit(draft)) ? decision : "conflict";
    };
    const outcome = (this.#queues.get(id) ?? Promise.resolve()).then(() => untilStored(attempt));
    const leave = (): void => void (this.#queues.get(id) === last && this.#queues.delete(id));
    const last: Promise<void> = outcome.then(leave, leave);
    this.#queues.set(id, last);
    return outcome;
  }

  /** The same for a request, whose repeat is accepted and has no effect. */
  changeOnce(
    { id, playerId, requestId }: RecordRequest,
    work: Work<Draft, unknown>,
  ): Promise<Decision<unknown>> {
    return this.change(id, async (draft) => {
      if (requestId === undefined) return work(draft);
      // Each player has their own, so that nobody can push out another's.
      const { [playerId]: own, ...others } = await draft.get(RECEIPTS);
      if (own?.includes(requestId)) return DONE;
      const decision = await work(draft);
      const kept = Object.fromEntries(Object.entries(others).slice(-SENDERS_KEPT));
      if (draft.changed.size > 0) draft.put(RECEIPTS, { ...kept, [playerId]: withReceipt(own, requestId) });
      return decision;
    });
  }

  /** False, with nothing stored, if the record has changed since the draft was opened. */
  async commit(draft: Draft): Promise<boolean> {
    const revision = newStamp(this.#random);
    const isStored = await this.#store.commit(draft.id, {
      after: draft.revision,
      revision,
      dueAt: this.#kind.dueAt?.(draft) ?? NEVER,
      parts: await draft.texts(),
    });
    if (!isStored) return false;
    draft.revision = revision;
    this.onChange(draft);
    return true;
  }

  /** It does nothing if the record has changed since the draft was opened. */
  async remove({ id, revision }: Draft): Promise<void> {
    if (revision !== null) await this.#store.remove(id, revision);
  }

  async settled(): Promise<void> {
    await Promise.all(this.#queues.values());
  }
}

/** Records of one part each, such as the codes and the operator's lists. */
export class Documents<T> {
  readonly #records: Records<RecordDraft>;
  readonly #part: Part<T>;

  constructor(store: RecordStore, random: Random, only: Part<T>, dueAt?: () => number) {
    this.#part = only;
    this.#records = new Records(store, random, {
      open: (id) => new RecordDraft(store, id).open([only]),
      dueAt,
    });
  }

  async read(id: string): Promise<T> {
    return (await this.#records.open(id)).peek(this.#part);
  }

  /** Nothing is stored if `change` gives back what it was given. */
  change(id: string, change: (before: T) => Decision<T>): Promise<Decision<T>> {
    return this.#records.change(id, (draft) => {
      const after = change(draft.peek(this.#part));
      if (after.ok && after.value !== draft.peek(this.#part)) draft.put(this.#part, after.value);
      return after;
    });
  }

  async remove(id: string): Promise<void> {
    await this.#records.remove(await this.#records.open(id));
  }
}
