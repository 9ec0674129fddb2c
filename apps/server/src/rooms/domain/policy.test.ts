// What a class could work out about its places, although no view holds them.

import { expect, test } from "vitest";
import { classOf, finish, idOf, openLesson } from "../../testing/groups.ts";
import { ok, startSite } from "../../testing/site.ts";

test("a part that goes to whoever is behind does not single out the pupil who is last", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"]);
  const code = await openLesson(teacher, id, pupils, { options: { rounds: 20, advance: "host" } });
  await ok(teacher.request("round:start", { code }));
  for (const pupil of pupils.slice(0, -1)) await finish(pupil);
  await ok(teacher.request("round:end", { code, round: 1 }));

  const settings = { keeper: "last", countdownSeconds: 0 };
  await ok(teacher.request("room:configure", { code, game: "bluff", settings, keepMatch: true }));
  const keepers = new Set<string>();
  for (let count = 0; count < 18; count++) {
    const { round } = (await ok(teacher.request("round:start", { code }))).room as any;
    keepers.add(round.keeperId);
    await ok(teacher.request("round:end", { code, round: round.number }));
  }
  expect(keepers.size).toBeGreaterThan(1);
  expect(pupils.slice(5).map(idOf)).toEqual(expect.arrayContaining([...keepers]));
});
