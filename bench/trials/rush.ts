// Whole schools sign in at once, on a server with the limits that it ships with. Each pupil fetches the page,
// signs in with a card, opens the class, and begins homework or joins a lesson.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startQuietRoom } from "../load/quiet-sampler.ts";
import { enrol, playMorning } from "../load/school.ts";
import { nameOf, RUSHES, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";
import { percentile } from "../statistics.ts";

const SPREAD_MS = 10_000;
const SETTLE_MS = 2_000;
/** It is as large as what follows, since a colder server would flatter whichever rush came second. */
const WARM_UP = RUSHES.school;

export async function measure(trial: Trial): Promise<Outcome> {
  const scale = trial.quick ? 0.2 : 1;
  const { servers } = await deploy(trial, { TRUST_PROXY: "loopback" });
  const [server] = servers;
  const takeSample = await startQuietRoom(server.url);
  const outcome: Outcome = { figures: {}, problems: [] };
  // Each rush has pupils of its own, because a card's first use costs more than a later one.
  for (const [index, [name, rush]] of Object.entries({ warmUp: WARM_UP, ...RUSHES }).entries()) {
    const school = `203.0.113.${index}`;
    const classes = await enrol(server.url, school, rush.pupils * scale);
    const addressOf = (person: number): string =>
      rush.isOneAddress ? school : `172.${16 + index}.${person >> 8}.${person & 255}`;
    await sleep(SETTLE_MS);
    if (trial.profile) await server.startProfile();
    const [cpu] = await Promise.all([server.cpu(), takeSample()]);
    const ownCpu = process.cpuUsage();
    const spreadMs = SPREAD_MS * scale;
    const { waitsMs, tookMs, refusals, redials, polled } = await playMorning(
      server.url,
      classes,
      spreadMs,
      addressOf,
    );
    const { answerMs, failures } = await takeSample();
    if (trial.profile) {
      await server.stopProfile();
      await server.saveProfile(join(trial.profile, `${nameOf(trial)}-${name}.cpuprofile`), tookMs);
    }
    const { user, system } = process.cpuUsage(ownCpu);
    const figures = {
      pupils: waitsMs.length,
      took: tookMs,
      slowest: percentile(waitsMs, 100),
      median: percentile(waitsMs, 50),
      cost: ((await server.cpu()) - cpu) / waitsMs.length,
      generatorCost: (user + system) / waitsMs.length,
      refused: refusals.length + failures,
      redials,
      polled,
      quiet: percentile(answerMs, 100),
    };
    for (const [figure, value] of Object.entries(figures)) outcome.figures[`${figure}:${name}`] = value;
    for (const reason of new Set(refusals)) console.error(`A pupil was refused: ${reason}`);
  }
  return outcome;
}
