import { parseArgs } from "node:util";
import { audit } from "./audit.ts";
import { runChaos } from "./run.ts";

const DEFAULTS = { moves: 100_000, kills: 50, rooms: 30 };

function readPlan() {
  const options = {
    moves: { type: "string" },
    kills: { type: "string" },
    rooms: { type: "string" },
  } as const;
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} must be a whole number above 0.`);
    return [name, Number(text)];
  });
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

// Exiting is what ends the child processes.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

try {
  const run = await runChaos({ ...readPlan(), onKill: console.log });
  const { register, schoolFaults } = run;
  const counted = Object.entries(schoolFaults).map(([name, lines]) => [name, lines.length]);
  const faults = { ...audit(run.records, run.stored), ...Object.fromEntries(counted) };
  console.table({
    players: run.records.size,
    movesAccepted: run.accepted,
    results: [...run.stored.values()].reduce((sum, { rounds }) => sum + rounds, 0),
    serversKilled: run.killed.servers,
    redisKilled: run.killed.redis,
    reconnections: run.reconnections,
    pupils: register.pupils.length,
    pupilRounds: register.enrolled.reduce((sum, { rounds }) => sum + rounds.size, 0),
    ...register.counts,
    seconds: Math.round(run.seconds),
    ...faults,
  });
  for (const line of Object.values(schoolFaults).flat()) console.log(line);
  const passed = Object.values(faults).every((count) => count === 0);
  console.log(passed ? "Every accepted move and every result is stored exactly once." : "The audit FAILED.");
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
