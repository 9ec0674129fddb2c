// A frozen copy of how the first release's client applies patches. Installed clients still run this code,
// so it never follows the product's.

type Fields = Record<string, unknown>;

const LISTED_PLAYERS = 100;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function applyToList(before: readonly unknown[], { $cut, $add, ...changes }: Fields): unknown[] {
  const cut = new Set($cut as number[] | undefined);
  const list = before.filter((_, position) => !cut.has(position));
  for (const [position, item] of ($add ?? []) as [number, unknown][]) list.splice(position, 0, item);
  for (const [key, change] of Object.entries(changes))
    list[Number(key)] = applyPatch(list[Number(key)], change);
  return list;
}

function applyPatch(before: unknown, patch: unknown): unknown {
  if (patch === undefined) return before;
  if (!isFields(patch)) return patch;
  if (Array.isArray(before)) return applyToList(before, patch);
  if (!isFields(before)) return patch;
  const { $drop, ...changes } = patch;
  const fields = { ...before };
  for (const key of ($drop ?? []) as string[]) Reflect.deleteProperty(fields, key);
  for (const [key, change] of Object.entries(changes)) fields[key] = applyPatch(fields[key], change);
  return fields;
}

function complete(merged: any, now: number) {
  const { id, name, tag, bot, connected, points, role } = merged.you;
  let { players, round } = merged;
  if (role === "player" && !players.some((player) => player.id === id)) {
    players = [...players, { id, name, ...(tag && { tag }), bot, connected, points }];
    if (round?.standing && round.standings)
      round = { ...round, standings: [...round.standings, round.standing] };
  }
  const remainingMs = round?.endsAt == null ? null : Math.max(0, round.endsAt - now);
  return { ...merged, players, now, round: round && { ...round, remainingMs } };
}

function withoutCallerRows(room: any): any {
  if (room.players.length <= LISTED_PLAYERS) return room;
  const { round, you } = room;
  return {
    ...room,
    players: room.players.slice(0, LISTED_PLAYERS),
    round: round?.standings
      ? { ...round, standings: round.standings.filter((standing) => standing.playerId !== you.id) }
      : round,
  };
}

export function patchRoom(room: any, patches: readonly unknown[], now: number) {
  return complete(patches.reduce(applyPatch, withoutCallerRows(room)), now);
}
