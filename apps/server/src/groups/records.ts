// The one way to read a group and to change it: whole, and only if its shelf has not moved meanwhile.

import { t } from "@numberhall/messages";
import { accept, NewerDataError, type Decision, type Random } from "@numberhall/rules";
import { newStamp } from "../store/stamp.ts";
import { FORMAT_VERSION, StoreError, type Shelves } from "../store/store.ts";
import {
  authorise,
  dueAt,
  memberIn,
  NOT_MEMBER,
  type Group,
  type Member,
  type Presence,
  type Records,
  type Right,
} from "./state.ts";

const TRIES = 30;
const RECEIPTS_KEPT = 32;
const GROUP_ID = /^[0-9a-f]{20}$/;

export function shelvedText(value: unknown): string {
  return JSON.stringify({ format: FORMAT_VERSION, value });
}

export function readShelved(text: string | null | undefined): unknown {
  if (!text) return undefined;
  const { format, value } = JSON.parse(text) as { format: number; value: unknown };
  if (format > FORMAT_VERSION) throw new NewerDataError(`A group's record has format ${format}.`);
  return value;
}

/** A group's records, each read once, with the changes that are not stored yet. */
export class GroupDraft {
  readonly id: string;
  readonly revision: string | null;
  readonly changed = new Map<string, unknown>();
  readonly #store: Shelves;
  readonly #known = new Map<string, unknown>();

  constructor(store: Shelves, id: string, revision: string | null, group: Group, presence?: Presence) {
    this.#store = store;
    this.id = id;
    this.revision = revision;
    this.#known.set("group", group).set("presence", presence ?? { pages: {}, rooms: {} });
  }

  get group(): Group {
    return this.#known.get("group") as Group;
  }

  get presence(): Presence {
    return this.#known.get("presence") as Presence;
  }

  async get<Name extends keyof Records>(name: Name): Promise<Records[Name] | undefined> {
    return (await this.getAll([name]))[0];
  }

  async getAll<Name extends keyof Records>(names: readonly Name[]): Promise<(Records[Name] | undefined)[]> {
    const unknown = names.filter((name) => !this.#known.has(name));
    const found = unknown.length > 0 ? await this.#store.read(this.id, unknown) : null;
    unknown.forEach((name, index) => this.#known.set(name, readShelved(found?.texts[index])));
    return names.map((name) => this.#known.get(name) as Records[Name] | undefined);
  }

  /** Undefined deletes it. */
  put<Name extends keyof Records>(name: Name, value: Records[Name] | undefined): void {
    this.#known.set(name, value);
    this.changed.set(name, value);
  }
}

type Work<T> = (draft: GroupDraft) => Decision<T> | Promise<Decision<T>>;
type MembersWork<T> = (draft: GroupDraft, member: Member) => Decision<T> | Promise<Decision<T>>;

export interface GroupRequest {
  readonly id: string;
  readonly playerId: string;
  readonly requestId?: string;
}

export class GroupRecords {
  onChange: (draft: GroupDraft) => void = () => undefined;
  readonly #store: Shelves;
  readonly #random: Random;
  /** By group, the last change in line, so that one server's own changes never conflict. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Shelves, random: Random) {
    this.#store = store;
    this.#random = random;
  }

  /** A group that is being deleted is still found, and has no members. */
  async open(id: string): Promise<GroupDraft | null> {
    const found = GROUP_ID.test(id) ? await this.#store.read(id, ["group", "presence"]) : null;
    const [group, presence] = (found?.texts ?? []).map(readShelved);
    return found && group
      ? new GroupDraft(this.#store, id, found.revision, group as Group, presence as Presence)
      : null;
  }

  async revisionOf(id: string): Promise<string | undefined> {
    return (await this.#store.read(id, []))?.revision;
  }

  async readAs<T>({ id, playerId }: GroupRequest, right: Right, read: MembersWork<T>): Promise<Decision<T>> {
    const draft = await this.open(id);
    if (!draft) return NOT_MEMBER;
    const member = authorise(draft.group, playerId, right);
    return member.ok ? read(draft, member.value) : member;
  }

  /** It does nothing if the group exists, as it does for a repeat. */
  async create(id: string, group: Group, presence: Presence): Promise<void> {
    const draft = new GroupDraft(this.#store, id, null, group);
    draft.put("group", group);
    draft.put("presence", presence);
    draft.put("season", { number: 1, since: group.openedAt, tallies: {}, earlier: [] });
    await this.#commit(draft);
  }

  /** `work` runs again if another server got in first. Nothing is stored if it refuses. */
  change<T>(id: string, work: Work<T>): Promise<Decision<T>> {
    const outcome = (this.#queues.get(id) ?? Promise.resolve()).then(() => this.#change(id, work));
    const leave = (): void => void (this.#queues.get(id) === last && this.#queues.delete(id));
    const last: Promise<void> = outcome.then(leave, leave);
    this.#queues.set(id, last);
    return outcome;
  }

  /** The same for a request, whose repeat is accepted and has no effect. */
  changeOnce({ id, playerId, requestId }: GroupRequest, work: Work<unknown>): Promise<Decision<unknown>> {
    return this.change(id, async (draft) => {
      if (requestId === undefined) return work(draft);
      const receipts = (await draft.get("receipts")) ?? {};
      const own = receipts[playerId] ?? [];
      if (own.includes(requestId)) return accept(undefined);
      const decision = await work(draft);
      if (draft.changed.size === 0) return decision;
      // Each player has their own, so that nobody can push out another's. Those of the longest gone make way.
      const others = Object.entries(receipts).filter(([other]) => other !== playerId);
      const gone = others.filter(([other]) => !memberIn(draft.group, other)).slice(0, -RECEIPTS_KEPT);
      const kept = Object.fromEntries(others.filter((entry) => !gone.includes(entry)));
      draft.put("receipts", { ...kept, [playerId]: [...own.slice(1 - RECEIPTS_KEPT), requestId] });
      return decision;
    });
  }

  changeAs(request: GroupRequest, right: Right, work: MembersWork<unknown>): Promise<Decision<unknown>> {
    return this.changeOnce(request, (draft) => {
      const member = authorise(draft.group, request.playerId, right);
      return member.ok ? work(draft, member.value) : member;
    });
  }

  async settled(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #change<T>(id: string, work: Work<T>): Promise<Decision<T>> {
    for (let tries = 0; tries < TRIES; tries++) {
      const draft = await this.open(id);
      if (!draft) return NOT_MEMBER;
      const decision = await work(draft);
      if (!decision.ok || draft.changed.size === 0 || (await this.#commit(draft))) return decision;
    }
    throw new StoreError(t("operator.server.groupContended"));
  }

  async #commit(draft: GroupDraft): Promise<boolean> {
    const records = [...draft.changed].map(
      ([name, value]) => [name, value === undefined ? null : shelvedText(value)] as const,
    );
    const isStored = await this.#store.commit(draft.id, {
      after: draft.revision,
      revision: newStamp(this.#random),
      dueAt: dueAt(draft.group, Date.now()),
      records: Object.fromEntries(records),
    });
    if (isStored) this.onChange(draft);
    return isStored;
  }
}
