import { setTimeout as sleep } from "node:timers/promises";
import { ATTEMPTS } from "../peers/race.mjs";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { costsOf, meter, type Usage } from "../rig/meter.ts";
import type { Deployment } from "../rig/servers.ts";
import { percentile, seeded, spreadPhases, sum } from "../statistics.ts";
import { atFixedRate, waitUntil } from "./pacing.ts";
import type { Ledger, Table } from "./table.ts";
import { problemsOf } from "./validity.ts";

const DRAIN_MS = 3_000;
/** Steady play takes other paths than a head start does, and V8 needs about this long to compile them. */
const SETTLE_MS = 10_000;

/** Puts rooms evenly through their rounds, so that a short window has its true share of restarts. */
export async function headStart(tables: Table[]): Promise<void> {
  await Promise.all(
    tables.map((table, index) => table.rush(Math.floor(((index + 0.5) * ATTEMPTS) / tables.length))),
  );
}

/** Cost is by the moves answered in the window, and latency by those that fell due in it. */
export function figuresOf(ledgers: Ledger[], usage: Usage): Outcome {
  const within = (at = NaN): boolean => at >= usage.from && at < usage.to;
  const all = ledgers.flatMap(({ moves }) => moves);
  const due = all.filter((move) => within(move.due));
  const answers = due.flatMap((move) => (move.answeredAt === undefined ? [] : move.answeredAt - move.due));
  const sights = ledgers
    .flatMap(({ sightings }) => sightings)
    .flatMap((sight) => (within(sight.due) ? sight.seenAt - sight.due : []));
  const figures = {
    ...costsOf(usage, all.filter((move) => move.refusal === null && within(move.answeredAt)).length),
    offeredRate: (due.length * 1000) / (usage.to - usage.from),
    answerP50: percentile(answers, 50),
    answerP99: percentile(answers, 99),
    rivalP50: percentile(sights, 50),
    rivalP99: percentile(sights, 99),
    rivalMax: percentile(sights, 100),
    lagP99: percentile(
      due.map((move) => move.firedAt - move.due),
      99,
    ),
    refused: all.filter((move) => move.refusal).length,
    unanswered: due.length - answers.length,
    unseen: sum(due.map((move) => move.audience)) - sights.length,
  };
  const codes = new Set(all.flatMap((move) => move.refusal ?? []));
  return {
    figures,
    problems: [...problemsOf(figures), ...Array.from(codes, (code) => `refused with ${code}`)],
  };
}

/** Whether everything that fell due before `to` has been answered and seen. */
export function isSettled({ moves, sightings }: Ledger, to: number): boolean {
  const timed = moves.filter(({ due }) => due < to);
  const seen = sightings.reduce((count, { due }) => count + Number(due < to), 0);
  return (
    timed.every((move) => move.answeredAt !== undefined) && seen >= sum(timed.map((move) => move.audience))
  );
}

interface Offer {
  /** Groups of as many rooms each, which take turns to play for one period. */
  groups: Table[][];
  periodMs: number;
  /** How long moves are offered before the window opens. */
  settleMs?: number;
}

export async function measureWindow(
  deployment: Deployment,
  trial: Trial,
  { groups, periodMs, settleMs = SETTLE_MS }: Offer,
): Promise<Outcome> {
  const seats = (groups[0] ?? []).flatMap((table, room) => table.seats.map((_, seat) => ({ room, seat })));
  const phases = spreadPhases(seats.length, periodMs, seeded(trial.repeat));
  const slots = seats
    .map((seat, index) => ({ ...seat, phase: phases[index] ?? 0 }))
    .sort((a, b) => a.phase - b.phase);
  const periodOf = (step: number): number => Math.floor(step / slots.length);
  const stop = atFixedRate(
    (step) => periodOf(step) * periodMs + (slots[step % slots.length]?.phase ?? 0),
    (step, due) => {
      const slot = slots[step % slots.length];
      if (slot) groups[periodOf(step) % groups.length]?.[slot.room]?.play(slot.seat, due);
    },
  );
  await sleep(trial.quick ? settleMs / 10 : settleMs);
  const ledgers = groups.flat().map((table) => table.ledger);
  const usage = await meter(deployment, trial, async ({ to }) => {
    // The load goes on meanwhile, so the last moves are timed under it like the rest.
    await waitUntil(() => ledgers.every((ledger) => isSettled(ledger, to)), DRAIN_MS);
    stop();
  });
  return figuresOf(ledgers, usage);
}
