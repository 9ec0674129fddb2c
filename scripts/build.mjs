import { build } from "./workspace/bundles.mjs";
import { install } from "./workspace/install.mjs";
import { giveUp } from "./workspace/processes.mjs";

await install().catch(giveUp);
await build({ force: !process.argv.includes("--if-needed"), declarations: true }).catch(giveUp);
