// A teacher's switch for calm mode, and where it reaches.

import { expect, test } from "vitest";
import { classOf, idOf, openLesson, playMatch, storedText, viewOf, watching } from "../testing/groups.ts";
import { ok, refusal, startSite } from "../testing/site.ts";

const isCalm = async (pupil) => (await ok(pupil.request("player:get", {}))).calm ?? false;

test("one pupil's calm mode reaches their open room, their pages and their Daily, and changes nothing on a classmate's page", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana", "Ben", "Cy"]);
  const [ana, ben, cy] = pupils;
  const { replayId } = await playMatch(id, pupils, teacher);
  const code = await openLesson(teacher, id, [ana, ben]);
  await ok(teacher.request("round:start", { code }));
  await ok(cy.request("challenge:start", { id: "daily", name: "" }));
  const lists = ({ season, matches, members }) => ({
    season,
    matches,
    calm: members.map(({ calm }) => calm),
  });
  const [seen, before] = [await watching(ana, id), lists(await viewOf(ben, id))];

  for (const pupil of [ana, cy])
    await ok(teacher.request("group:set-calm", { id, playerId: idOf(pupil), calm: true }));
  // The round was dealt with the usual clock, which must not run on unseen.
  expect((await ana.until(({ you }) => you.calm)).round!.endsAt).toBeNull();
  await cy.until(({ you }) => you.calm);
  await expect
    .poll(() => seen.groups.at(-1))
    .toMatchObject({ you: { calm: true }, season: { rows: [] }, matches: [{ standings: [] }] });
  expect((await ok(ana.request("board:watch", { group: id }))).rows).toEqual([]);
  expect(JSON.stringify(await ok(ana.request("replay:get", { id: replayId })))).not.toContain('"place"');
  expect((await ok(ana.request("challenge:get", { id: "daily" }))).challenge).toMatchObject({
    beaten: 0,
    spread: [],
  });
  expect([await isCalm(ana), await isCalm(ben)]).toEqual([true, false]);
  expect(lists(await viewOf(ben, id))).toEqual(before);
  expect(JSON.stringify([ben.room, await viewOf(ben, id)])).not.toContain("calm");

  await ok(teacher.request("group:set-calm", { id, calm: true }));
  await Promise.all([ben, teacher].map((each) => each.until(({ you }) => you.calm)));
  await ok(teacher.request("group:set-calm", { id, calm: false }));
  await ben.until(({ you }) => !you.calm);
  expect(await isCalm(ana)).toBe(true);
  expect(await refusal(teacher.request("group:set-calm", { id, playerId: idOf(teacher), calm: true }))).toBe(
    "invalid_request",
  );
});

test("calm mode moves with a pupil, and is erased with them", async () => {
  const site = await startSite();
  const {
    id,
    teacher,
    pupils: [ana],
  } = await classOf(site.url, ["Ana"]);
  const playerId = idOf(ana);
  await ok(teacher.request("group:set-calm", { id, playerId, calm: true }));
  const to = (await ok(teacher.request("group:create", { name: "Next", kind: "class", playerName: "Rao" })))
    .group.id;
  await ok(teacher.request("group:move-pupils", { id, to, playerIds: [playerId] }));
  const code = await openLesson(teacher, to, [ana]);
  expect([ana.room!.you.calm, await isCalm(ana)]).toEqual([true, true]);

  await ok(teacher.request("group:remove", { id: to, playerId }));
  expect(await site.services.rooms.read(code, ({ calm }) => calm)).toMatchObject({ value: null });
  expect(await storedText(site)).not.toMatch(/calm\\*":/);
});
