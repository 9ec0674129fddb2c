import { expect, test } from "vitest";
import { TITLE_ART } from "../../apps/web/src/ui/art.ts";
import { pageText, t } from "../../packages/messages/src/index.ts";

const TITLES = Object.keys(TITLE_ART);

// A title that its message lacks would take the last one's words, with its own figure in them.
test.each([
  ["name on the page", (title) => pageText("page.party.title", { title })],
  ["reason on the page", (title) => pageText("page.party.earned", { title, value: 4 })],
  ["name in the terminal", (title) => t("terminal.room.title", { title, name: "Ana" })],
])("every title has its own %s", (_what, wordsFor) => {
  expect(TITLES.filter((title) => wordsFor(title) === wordsFor("unknown"))).toEqual(["goodSport"]);
});
