import { expect, test } from "vitest";
import { PAGES, readPage } from "./pages.ts";

test.each(Object.entries(PAGES))("%s says what the code does", async (name, generate) => {
  const { found, current } = await readPage(name, generate);
  expect(found, "Run: npm run reference").toBe(current);
});
