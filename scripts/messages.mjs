// Compiles the catalogue after an edit, for an editor's type check. Every npm command does this by itself.
import { install } from "./workspace/install.mjs";
import { giveUp } from "./workspace/processes.mjs";

await install().catch(giveUp);
