import { writeFileSync } from "node:fs";
import { PAGES, readPage } from "./pages.ts";

for (const [name, generate] of Object.entries(PAGES)) {
  const { file, current } = await readPage(name, generate);
  writeFileSync(file, current);
}
