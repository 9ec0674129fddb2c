/**
 * A change to a JSON value. An object changes the keys that it names and removes those in `$drop`.
 * Applied to a list, it removes the positions in `$cut`, inserts the `[position, item]` pairs in `$add`,
 * and then changes the positions that it names. Anything else replaces the value.
 */
export type Patch = unknown;

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Rows are matched by identity, so one arrival does not rewrite every row after it. */
function keyOf(item: unknown, position: number): unknown {
  return isFields(item) ? (item.id ?? item.playerId ?? position) : position;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch {
  let patch: Fields | undefined;
  let wanted: Set<unknown> | undefined;
  const cut: number[] = [];
  const add: [number, unknown][] = [];
  let old = 0;
  for (let position = 0; position < after.length; position++) {
    const item = after[position];
    // Views share what did not change, so most rows end here.
    if (old < before.length && before[old] === item) {
      old++;
      continue;
    }
    const key = keyOf(item, position);
    while (old < before.length && keyOf(before[old], old) !== key) {
      wanted ??= new Set(after.map(keyOf));
      if (wanted.has(keyOf(before[old], old))) break;
      cut.push(old++);
    }
    if (old < before.length && keyOf(before[old], old) === key) {
      const change = diff(before[old++], item);
      if (change !== undefined) (patch ??= {})[position] = change;
    } else add.push([position, item]);
  }
  while (old < before.length) cut.push(old++);
  if (cut.length === before.length && cut.length + add.length > 0) return after;
  if (cut.length > 0) (patch ??= {}).$cut = cut;
  if (add.length > 0) (patch ??= {}).$add = add;
  return patch;
}

function droppedKeys(before: Fields, after: Fields): string[] {
  return Object.keys(before).filter((key) => after[key] === undefined && before[key] !== undefined);
}

function diffFields(before: Fields, after: Fields): Patch {
  let patch: Fields | undefined;
  let dropped = 0;
  for (const key in before) if (before[key] !== undefined) dropped++;
  for (const key in after) {
    const is = after[key];
    if (is === undefined) continue;
    const was = before[key];
    if (was !== undefined) dropped--;
    const change = was === is ? undefined : diff(was, is);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  // Counting first spares nearly every object a second search.
  return dropped === 0 ? patch : { ...patch, $drop: droppedKeys(before, after) };
}

/** The patch from one value to another, or undefined if they are equal. A key never turns from a list into an object. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return isFields(before) && isFields(after) ? diffFields(before, after) : after;
}

function applyToList(before: readonly unknown[], { $cut, $add, ...changes }: Fields): unknown[] {
  const cut = new Set($cut as number[] | undefined);
  const list = before.filter((_, position) => !cut.has(position));
  for (const [position, item] of ($add ?? []) as [number, unknown][]) list.splice(position, 0, item);
  for (const [key, change] of Object.entries(changes))
    list[Number(key)] = applyPatch(list[Number(key)], change);
  return list;
}

/** Leaves `before` as it was, and shares every part that did not change. */
export function applyPatch(before: unknown, patch: Patch): unknown {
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
