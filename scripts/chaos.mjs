// Plays through kills of servers and Redis, then audits the store: `npm run chaos -- --moves 5000 --kills 6`.
import { ensureProgram } from "./checks/programs.mjs";
import { install } from "./workspace/install.mjs";
import { giveUp, run, tool } from "./workspace/processes.mjs";

await install().catch(giveUp);
await ensureProgram("redis-server").catch(giveUp);
const passed = await run(tool("tsx", ["apps/server/src/testing/chaos/main.ts", ...process.argv.slice(2)]));
process.exitCode = passed ? 0 : 1;
