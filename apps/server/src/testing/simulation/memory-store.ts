import { memberOf, stampOf, type Entry, type Store, type Tail } from "../../store/store.ts";
import type { Referee } from "./referee.ts";

/** A store whose every call takes effect at once, so that only the simulation decides when things happen. */
export function memoryStore(referee: Pick<Referee, "appended" | "removed">) {
  const logs = new Map<string, { entries: string[]; dueAt: number }>();
  const waiting = new Map<string, string>();
  const leases = new Map<string, number>();
  const listeners = new Map<string, (code: string) => void>();
  const profiles = new Map<string, { text: string; name: string | null }>();
  const applied = new Set<string>();
  const ranked = new Map<string, Entry>();
  const replays = new Map<string, string>();
  const records = new Map<
    string,
    { revision: string; dueAt: number; parts: Record<string, string | null> }
  >();
  let revision = 0;

  const keyOf = (entry: Entry) => `${entry.list} ${entry.score} ${memberOf(entry)}`;
  const lastStamp = (code: string) => stampOf(logs.get(code)?.entries.at(-1) ?? "") || null;
  const tail = (code: string, after: string | null): Tail => {
    const entries = logs.get(code)?.entries ?? [];
    const known = entries.findLastIndex((entry) => stampOf(entry) === after);
    return { whole: known < 0, entries: entries.slice(known + 1) };
  };

  const store: Store = {
    description: "memory",
    warnings: [],
    close: async () => undefined,
    records: {
      async read(id, names) {
        const record = records.get(id);
        return record
          ? { revision: record.revision, texts: names.map((name) => record.parts[name] ?? null) }
          : null;
      },
      sizes: async (id, names) => names.map((name) => Buffer.byteLength(records.get(id)?.parts[name] ?? "")),
      async commit(id, { after, revision, dueAt, parts }) {
        if (after !== (records.get(id)?.revision ?? null)) return false;
        records.set(id, { revision, dueAt, parts: { ...records.get(id)?.parts, ...parts } });
        return true;
      },
      due: async (at) => [...records].filter(([, { dueAt }]) => dueAt <= at).map(([id]) => id),
      remove: async (id, after) => void (records.get(id)?.revision === after && records.delete(id)),
    },
    rooms: {
      read: async (code, after) => tail(code, after),
      async append(code, { after, entry, replaces, dueAt }) {
        if (lastStamp(code) !== after) return tail(code, after);
        const log = logs.get(code)!;
        logs.set(code, { entries: replaces ? [entry] : [...log.entries, entry], dueAt: dueAt ?? log.dueAt });
        referee.appended(code, entry, replaces);
        return null;
      },
      async remove(code, after) {
        if (lastStamp(code) === after && logs.delete(code)) referee.removed(code);
      },
      due: async (at) => ({
        codes: [...logs].filter(([, log]) => log.dueAt <= at).map(([code]) => code),
        rooms: logs.size,
      }),
      postpone: async (code, dueAt) => void Object.assign(logs.get(code) ?? {}, { dueAt }),
      async swapWaitingRoom(game, expected, next) {
        if (next !== null && (waiting.get(game) ?? null) === expected) waiting.set(game, next);
        return waiting.get(game) ?? null;
      },
      async renewLease(serverId, ms) {
        leases.set(serverId, Date.now() + ms);
        return [...leases].filter(([, endsAt]) => endsAt > Date.now()).map(([id]) => id);
      },
      nudge: (serverId, codes) => codes.forEach((code) => listeners.get(serverId)?.(code)),
      onNudge: async (serverId, listener) => void listeners.set(serverId, listener),
    },
    boards: {
      profiles: async (ids) => ids.map((id) => profiles.get(id)?.text ?? null),
      async commit(change) {
        if (change.once && applied.has(change.once.id)) return "repeat";
        if (change.profiles.some(({ id, after }) => stampOf(profiles.get(id)?.text ?? "") !== (after ?? "")))
          return "conflict";
        for (const profile of change.profiles) profiles.set(profile.id, profile);
        for (const entry of change.remove) ranked.delete(keyOf(entry));
        for (const entry of change.add) ranked.set(keyOf(entry), entry);
        if (change.once) applied.add(change.once.id);
        revision++;
        return "done";
      },
      async slice({ lists, offset, limit }) {
        const all = [...ranked.values()]
          .filter(({ list }) => lists.includes(list))
          .sort((a, b) => lists.indexOf(a.list) - lists.indexOf(b.list) || a.score - b.score)
          .map((entry) => ({ ...entry, name: profiles.get(entry.playerId)?.name ?? "" }));
        return { total: all.length, offset, entries: all.slice(offset, offset + limit) };
      },
      countBelow: async (lists, below) =>
        [...ranked.values()].filter(({ list, score }) => lists.includes(list) && score < below).length,
      revision: async () => String(revision),
      putReplay: async (id, text) => void replays.set(id, text),
      replay: async (id) => replays.get(id) ?? null,
      hasReplays: async (ids) => ids.map((id) => replays.has(id)),
    },
  };
  return { store, logs, profiles, replays, records, lastStamp };
}
