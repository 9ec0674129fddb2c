// Compiles the catalogue after an edit, and lists the faults of every translation, or of those that are named.
import { install } from "./workspace/install.mjs";
import { giveUp } from "./workspace/processes.mjs";
import { faultsIn, languages } from "./workspace/translations.mjs";

await install().catch(giveUp);
const named = process.argv.slice(2);
for (const language of named.length > 0 ? named : languages().filter((each) => each !== "en")) {
  const faults = await faultsIn(language).catch(giveUp);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
