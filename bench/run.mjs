import { install } from "../scripts/workspace/install.mjs";
import { giveUp } from "../scripts/workspace/processes.mjs";

await install().catch(giveUp);
// Imported late, because on a fresh clone nothing can run TypeScript until the install is done.
(await import("tsx/esm/api")).register();
const { main } = await import("./main.ts");
await main(process.argv.slice(2)).catch(giveUp);
