import { expect, test } from "vitest";
import { readCatalogue } from "./messages.mjs";
import { faultsIn, languages } from "./translations.mjs";

test("the shipped languages are found by their files", () => {
  expect(languages()).toEqual(expect.arrayContaining(["ar", "de", "en", "es", "fr", "hi", "pt", "zh"]));
});

test.each(languages().filter((code) => code !== "en"))("%s has every message, well formed", async (code) => {
  expect(await faultsIn(code)).toEqual([]);
});

test.each([
  ["page.nav.home", null, "is missing"],
  ["page.nav.nowhere", "Nirgends", "is not used"],
  ["page.name.offer", "Spiele als {name", "is malformed"],
  ["page.name.offer", "Spiele als {nom} {name}", "has no parameter named nom"],
  ["page.name.offer", "Spiele", "leaves out name"],
  ["page.name.offer", "<b>{name}", "has a stray <b>"],
  ["page.preferences.theme", "{theme, select, light {Hell} other {Dunkel}}", "leaves out the case"],
  ["error.name.tooLong", "{max, plural, few {#} other {#}}", "is malformed"],
])("%s as %j %s", async (key, text, fault) => {
  const others = readCatalogue("de").filter(([other]) => other !== key);
  const faults = await faultsIn("de", text === null ? others : [...others, [key, text]]);
  expect(faults).toEqual([expect.stringContaining(`de.json: ${key} ${fault}`)]);
});
