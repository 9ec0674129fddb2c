// How a room hears who has calm mode.

import type { Calm } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { runningRound } from "./state.ts";

/** A class's calm mode, and when a teacher last switched it. */
export interface ClassCalm extends Calm {
  readonly at: number;
}

export function noteClassCalm(draft: Draft, { all, ids, at }: ClassCalm): void {
  const calm = all || ids.length > 0 ? { all, ids } : null;
  if (at >= draft.room.calmAt && JSON.stringify(calm) !== JSON.stringify(draft.room.calm))
    draft.emit({ type: "calm", calm, at });
}

/** For one pupil. A room that is not their class's knows only of those who come into it. */
export function noteOwnCalm(draft: Draft, id: string, isCalm: boolean): void {
  const { calm, calmAt: at } = draft.room;
  if ((calm?.ids.includes(id) ?? false) === isCalm) return;
  const others = calm?.ids.filter((other) => other !== id) ?? [];
  noteClassCalm(draft, { all: calm?.all ?? false, ids: isCalm ? [...others, id] : others, at });
}

/** A round that was dealt without more time loses its clock, since a short one must not run on unseen. */
export function switchCalm(draft: Draft, note: () => void): void {
  const before = draft.room.calm;
  note();
  const round = runningRound(draft.room);
  if (round && !before && draft.room.calm) draft.play(draft.game.clocks.remove(round.play));
}
