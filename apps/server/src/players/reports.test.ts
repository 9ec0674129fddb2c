import { REPORTS_KEPT } from "@numberhall/protocol";
import { expect, it } from "vitest";
import { startSite } from "../testing/site.ts";

it("a full list of reports loses none, and takes another once the operator has made space", async () => {
  const { reports } = (await startSite()).services;
  const add = (playerId, by = "ana") => reports.add({ playerId, name: "Rude" }, by, () => null);
  await Promise.all(Array.from({ length: REPORTS_KEPT }, (_, index) => add(`p${index}`)));
  expect(await add("late")).toMatchObject({ error: { reason: "error.limit.reportsFull" } });
  await add("p0", "ben");
  const listed = await reports.list();
  expect([listed.length, listed[0].playerId, listed[0].count]).toEqual([REPORTS_KEPT, "p0", 2]);
  await reports.remove("p1");
  expect((await add("late")).ok).toBe(true);
});
