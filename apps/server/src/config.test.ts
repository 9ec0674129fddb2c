import { resolve } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "./config.ts";

it.each(['"/data"', "'/data'", 'C:\\data"', "~/hall", "$HOME/hall", "%APPDATA%\\hall"])(
  "a DATA_DIR of %s is refused, since only a shell could have made sense of it",
  (DATA_DIR) => expect(() => readConfig({ DATA_DIR })).toThrow("DATA_DIR must be a folder's plain path"),
);

it.each(["/srv/Ana's games", "./~odd", "data"])("a DATA_DIR of %s is a folder", (DATA_DIR) => {
  expect(readConfig({ DATA_DIR }).dataDir).toBe(resolve(DATA_DIR));
});

it("a short ADMIN_TOKEN is refused without being shown", () => {
  expect(() => readConfig({ ADMIN_TOKEN: "hunter2" })).toThrow(
    /^ADMIN_TOKEN must be at least 24(?!.*hunter2)/,
  );
});
