import { build } from "./workspace/bundles.mjs";
import { install } from "./workspace/install.mjs";
import { giveUp } from "./workspace/processes.mjs";

await install().catch(giveUp);
await build().catch(giveUp);
// In this process, so that Ctrl-C and SIGTERM reach the server itself. It takes this one's arguments.
await import(new URL("../dist/cli.js", import.meta.url).href);
