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

it.each(["BST", "EST", "CET", "GMT", "EST5EDT", "+01:00", "UTC+1", "Etc/GMT+5", "London", "Europe/Atlantis"])(
  "a TIME_ZONE of %s is refused, with an example",
  (TIME_ZONE) =>
    expect(() => readConfig({ TIME_ZONE })).toThrow(/^TIME_ZONE must be .* such as Europe\/London/),
);

it.each([
  ["europe/london", "Europe/London"],
  ["America/Los_Angeles", "America/Los_Angeles"],
  ["utc", "UTC"],
  ["Etc/UTC", "UTC"],
])("a TIME_ZONE of %s is %s", (TIME_ZONE, name) => expect(readConfig({ TIME_ZONE }).timeZone).toBe(name));
