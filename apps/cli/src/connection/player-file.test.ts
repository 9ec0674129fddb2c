import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOKEN_PATTERN } from "@numberhall/protocol";
import { tempFolder } from "@numberhall/server/testing/processes.ts";
import { expect, test } from "vitest";
import { PlayerFile } from "./player-file.ts";

const SITES = [undefined, "https://one.test", "https://two.test"];

test("a player keeps their name, and one token for each site", () => {
  const folder = tempFolder();
  const first = new PlayerFile(folder);
  first.remember("Ann");
  const tokens = SITES.map((site) => first.tokenFor(site));
  const later = new PlayerFile(folder);
  expect(later.name).toBe("Ann");
  expect(SITES.map((site) => later.tokenFor(site))).toEqual(tokens);
  expect(new Set(tokens).size).toBe(3);
  for (const token of tokens) expect(token).toMatch(TOKEN_PATTERN);
});

test("they are the same player with and without a server on this machine", () => {
  const file = new PlayerFile(tempFolder());
  expect(file.tokenFor("http://localhost:3000")).toBe(file.tokenFor(undefined));
  expect(file.tokenFor("http://127.0.0.1.one.test")).not.toBe(file.tokenFor(undefined));
});

test("a damaged file is reported, not replaced", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "player.json"), "{");
  expect(() => new PlayerFile(folder)).toThrow(/player\.json is damaged/);
});
