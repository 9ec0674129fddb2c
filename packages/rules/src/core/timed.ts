// Parts for a game's `clocks` and `bots`.

import { earliest, extendClock, type Clock } from "./clock.ts";
import type { Moment, Timed } from "./game.ts";

/** Work that each of a round's seats or tables has for itself. Of those that are due, the first in the list goes first. */
export function timedForEach<Round, Item, Event>(
  itemsOf: (round: Round) => readonly Item[],
  dueAt: (round: Round, item: Item, index: number) => number | null,
  run: (round: Round, item: Item, moment: Moment, index: number) => Event | null,
): Timed<Round, Event> {
  return {
    dueAt: (round) =>
      itemsOf(round).reduce<number | null>(
        (due, item, index) => earliest(due, dueAt(round, item, index)),
        null,
      ),
    run(round, moment) {
      const items = itemsOf(round);
      const index = items.findIndex((item, at) => (dueAt(round, item, at) ?? Infinity) <= moment.now);
      const item = items[index];
      return item ? run(round, item, moment, index) : null;
    },
  };
}

/** Ends a round whose one clock has run out, unless an outage earns it more time. */
export function runRoundClock(
  { clock }: { readonly clock: Clock | null },
  moment: Moment,
): { type: "clock"; clock: Clock } | { type: "end"; how: "clock" } | null {
  if (!clock || clock.endsAt > moment.now) return null;
  const extended = extendClock(clock, moment);
  return extended ? { type: "clock", clock: extended } : { type: "end", how: "clock" };
}
