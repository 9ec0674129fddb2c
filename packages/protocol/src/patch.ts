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

/** An object that is applied to a list is read as changes to that list, so the list has to be removed first. */
function needsRemoval(before: unknown, after: unknown): boolean {
  return Array.isArray(before) && isFields(after);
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
    if (old === before.length || keyOf(before[old], old) !== key) add.push([position, item]);
    else if (needsRemoval(before[old], item)) {
      cut.push(old++);
      add.push([position, item]);
    } else {
      const change = diff(before[old++], item);
      if (change !== undefined) (patch ??= {})[position] = change;
    }
  }
  while (old < before.length) cut.push(old++);
  if (cut.length === before.length && cut.length + add.length > 0) return after;
  if (cut.length > 0) (patch ??= {}).$cut = cut;
  if (add.length > 0) (patch ??= {}).$add = add;
  return patch;
}

function diffFields(before: Fields, after: Fields): Patch {
  let patch: Fields | undefined;
  // Looking a key up in the other object is the costly part, so dropped keys are first only counted.
  let dropped = 0;
  for (const key in before) if (before[key] !== undefined) dropped++;
  for (const key in after) {
    const is = after[key];
    if (is === undefined) continue;
    const was = before[key];
    const replaces = was === undefined || (was !== is && needsRemoval(was, is));
    if (!replaces) dropped--;
    const change = replaces ? is : was === is ? undefined : diff(was, is);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  if (dropped === 0) return patch;
  const isDropped = (key: string): boolean =>
    before[key] !== undefined && (after[key] === undefined || needsRemoval(before[key], after[key]));
  return { ...patch, $drop: Object.keys(before).filter(isDropped) };
}

/** The patch from one value to another, or undefined if they are equal. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (needsRemoval(before, after))
    throw new TypeError("Only a list inside another value can become an object.");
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
