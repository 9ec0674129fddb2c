import { encode } from "uqr";
import { expect, test } from "vitest";
import { announcement } from "./serve.ts";

const where = {
  store: "a store",
  timeZone: "UTC",
  url: "http://localhost:3000",
  networkUrls: ["http://192.168.1.2:3000"],
};

/** The dark modules of the drawing, which is light on dark and two rows to a line. */
function modulesIn(text: string) {
  const lines = text.match(/[█▀▄][█▀▄ ]+/g) ?? [];
  const rows = lines.flatMap((line) =>
    ["▄ ", "▀ "].map((dark) => [...line].map((cell) => dark.includes(cell))),
  );
  return rows.slice(0, rows[0]?.length);
}

test.each([
  [where, where.networkUrls[0]],
  [{ ...where, publicUrl: "https://play.test/games" }, "https://play.test/games"],
])("the QR code leads where a phone can go (%#)", (given, target) => {
  expect(modulesIn(announcement(given, true))).toEqual(encode(target, { border: 2 }).data);
});

test("there is no QR code in a log, or for a server that only this machine can reach", () => {
  expect(modulesIn(announcement(where, false))).toEqual([]);
  expect(modulesIn(announcement({ ...where, networkUrls: [] }, true))).toEqual([]);
});
