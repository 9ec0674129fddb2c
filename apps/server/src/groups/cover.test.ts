// What someone with a cover link can do, and how that ends.

import { join } from "node:path";
import { REQUESTS } from "@numberhall/protocol/schemas";
import { DAY_MS } from "@numberhall/rules";
import { afterEach, expect, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { capture } from "../maintenance/backup/capture.ts";
import { restoreBackup } from "../maintenance/backup/restore.ts";
import { writeBackup } from "../maintenance/backup/writing.ts";
import { RequestAllowance } from "../socket/limits.ts";
import {
  classOf,
  finish,
  idOf,
  openLesson,
  playMatch,
  setHomework,
  storedText,
  viewOf,
  watching,
} from "../testing/groups.ts";
import { tempFolder } from "../testing/processes.ts";
import { ok, party, player, rawPlayer, refusal, startSite } from "../testing/site.ts";

afterEach(() => void vi.useRealTimers().restoreAllMocks());

async function covering(url, teacher, id, cover = player(url)) {
  const { coverKey: key } = await ok(teacher.request("group:make-cover", { id, days: 2 }));
  await ok(cover.request("group:cover", { id, key, name: "Mr Lee" }));
  return { cover, key };
}

/** Each of these needs no membership, or a code or a key that a cover is never sent. */
const BY_CODE = ["create", "peek", "join", "owners", "own", "sign-in"];
const ALLOWED = ["get", "watch", "unwatch", "list", "daily", "lessons", "peek-cover", "cover", "leave"];

test("a cover runs a lesson, and every other request and download is refused", async () => {
  // It sends more requests at once than a person may.
  vi.spyOn(RequestAllowance.prototype, "take").mockReturnValue(true);
  const site = await startSite();
  const { url } = site;
  const { id, code: invite, teacher, pupils } = await classOf(url, ["Ana", "Ben"]);
  const earlier = await playMatch(id, pupils, teacher);
  const challenge = await setHomework(teacher, id);
  const { cover, key } = await covering(url, teacher, id);
  const code = await openLesson(cover, id, pupils);
  await ok(cover.request("round:start", { code }));
  for (const pupil of pupils) await finish(pupil);
  const { replayId } = (await cover.until(({ round }) => round?.replayId)).round!;
  await expect.poll(async () => (await viewOf(teacher, id)).cover!.holders[0].room).toBe(code);
  const to = (await ok(cover.request("group:create", { name: "Mine", kind: "class", playerName: "Lee" })))
    .group.id;

  const view = await viewOf(cover, id);
  expect(view).toMatchObject({
    you: { may: ["view", "host"], owner: false },
    matches: [],
    challenges: [],
    season: { rows: [] },
  });
  expect(JSON.stringify([view, cover.room])).not.toMatch(new RegExp(`${invite}|card`));
  expect(await storedText(site)).not.toContain(key);
  const taught = await viewOf(teacher, id);
  expect(taught.cover).toMatchObject({ until: view.cover!.until, holders: [{ name: "Mr Lee", room: code }] });
  expect(JSON.stringify([taught.members, await ok(teacher.request("group:progress", { id }))])).not.toContain(
    "Lee",
  );
  await ok(teacher.request("group:save-lesson", { id, title: "Tens", rounds: ["ten"] }));
  const [{ id: lesson }] = (await ok(cover.request("group:lessons", { id }))).lessons;
  await ok(
    player(url, { token: cover.identity!.token }).request("room:create", {
      name: "",
      game: "guess",
      group: id,
      lesson,
    }),
  );
  await ok(cover.request("replay:get", { id: replayId! }));

  // One payload suits every request, so that a new one is asked here without being listed.
  const playerId = idOf(pupils[0]);
  const payload = {
    ...{
      id,
      to,
      key,
      code,
      playerId,
      playerIds: [playerId],
      challenge,
      replayId,
      name: "Lee",
      names: ["New"],
    },
    ...{
      title: "Mine",
      lesson: "1",
      rounds: ["ten"],
      closesAt: Date.now() + DAY_MS,
      link: "owner",
      calm: true,
      days: 30,
    },
    ...{ format: "csv", round: 1, topic: "decimals", age: 9 },
  };
  const [stranger, { ask }] = [
    await rawPlayer(url),
    await rawPlayer(url, { auth: { token: cover.identity!.token } }),
  ];
  const names = Object.keys(REQUESTS).filter(
    (name) => name.startsWith("group:") && ![...BY_CODE, ...ALLOWED].includes(name.slice(6)),
  );
  for (const name of [...names, "room:export", "room:report", "room:review", "room:project", "room:remove"]) {
    expect([name, (await stranger.ask(name, payload)).error.code]).toEqual([name, "not_member"]);
    expect([name, (await ask(name, payload)).error?.code]).toEqual([name, "not_host"]);
  }
  expect(await refusal(cover.request("group:own", { id, key, name: "Ms Rao" }))).toBe("not_found");
  expect(
    await refusal(
      cover.request("group:create", { name: "Kept", kind: "class", playerName: "Lee", room: code }),
    ),
  ).toBe("not_host");
  expect(await refusal(cover.request("challenge:start", { id: challenge, name: "" }))).toBe("not_found");
  expect(await refusal(cover.request("replay:get", { id: earlier.replayId }))).toBe("not_found");
  const own = await ok(cover.request("group:rounds", { id, playerId: idOf(cover) }));
  expect(own.progress.homework).toEqual([]);
  expect((await ok(cover.request("board:watch", { group: id }))).rows).toEqual([]);
  expect((await ok(cover.request("group:daily", { id }))).daily.rows).toEqual([]);
  const headers = { authorization: `Bearer ${cover.identity!.token}` };
  for (const [path, status] of [
    [`groups/${id}/progress`, 401],
    [`rooms/${code}/export?format=csv`, 401],
    [`rooms/${earlier.code}/export?format=csv`, 404],
    [`leaderboard?group=${id}&format=csv`, 404],
    [`replays/${replayId}`, 404],
    [`players/${playerId}`, 404],
  ])
    expect([path, (await fetch(`${url}/api/${path}`, { headers })).status]).toEqual([path, status]);

  await ok(teacher.request("player:erase", {}));
  expect((await viewOf(cover, id)).you.owner).toBe(false);
});

test("a cover is not sent the invite code by a room that was kept as the class, and no pupil's device can take the link", async () => {
  const { url } = await startSite();
  const {
    code,
    players: [teacher, guest],
  } = await party(url, ["Rao", "Ana"]);
  const { group } = await ok(
    teacher.request("group:create", { name: "Otters", kind: "class", playerName: "Rao", room: code }),
  );
  const { id } = group;
  const { cover, key } = await covering(url, teacher, id);
  const { room } = await ok(cover.request("room:join", { code, as: "spectator" }));
  expect([room.invite, (await ok(teacher.request("room:sync", { code }))).room.invite?.code]).toEqual([
    undefined,
    group.code,
  ]);

  await ok(guest.request("group:join", { code: group.code!, name: "Ana" }));
  for (const pupil of [guest, (await classOf(url, ["Zed"])).pupils[0]])
    expect((await pupil.request("group:cover", { id, key, name: "Sir" })).error.reason).toBe(
      "error.group.coverPupil",
    );
  for (const days of [0, 31])
    expect(await refusal(teacher.request("group:make-cover", { id, days }))).toBe("invalid_request");
  for (const name of ["Two", "Three"]) await ok(player(url).request("group:cover", { id, key, name }));
  expect(await refusal(player(url).request("group:cover", { id, key, name: "Four" }))).toBe("room_full");
});

test("revoking closes a cover's open room and page, and coming back as a pupil does not make them its teacher", async () => {
  const { url } = await startSite();
  const { id, code: invite, teacher, pupils } = await classOf(url, ["Ana"]);
  const { cover, key } = await covering(url, teacher, id);
  const [code, seen] = [await openLesson(cover, id, pupils), await watching(cover, id)];
  await ok(teacher.request("group:end-cover", { id }));
  await expect.poll(() => [cover.room, seen.closed.length > 0]).toEqual([null, true]);
  expect(await refusal(cover.request("group:cover", { id, key, name: "Mr Lee" }))).toBe("not_found");
  expect((await ok(pupils[0].request("room:sync", { code }))).room).toMatchObject({
    hostId: "",
    you: { may: [] },
  });

  await ok(cover.request("group:join", { code: invite, name: "Lee" }));
  expect((await ok(cover.request("room:join", { code }))).room).toMatchObject({
    you: { may: [] },
    policy: { partial: true },
  });
  expect((await ok(teacher.request("room:join", { code }))).room.you.may).toContain("read-results");
});

test("a cover outlasts a backup, and still ends on time, in the middle of a lesson", async () => {
  const first = await startSite();
  const { id, teacher } = await classOf(first.url, ["Ana"]);
  const { cover: before, key } = await covering(first.url, teacher, id);
  const [file, env] = [join(tempFolder(), "backup.jsonl"), { DATA_DIR: tempFolder() }];
  await writeBackup(file, capture((first.services.store as any).archive));
  await restoreBackup(file, readConfig(env));
  const { until } = (await viewOf(before, id)).cover!;
  await first.stop();

  vi.useFakeTimers({ toFake: ["Date"], now: until! - 60_000, shouldAdvanceTime: true });
  const { url, services } = await startSite(env);
  const cover = player(url, { token: before.identity!.token });
  const code = await openLesson(cover, id, []);
  vi.setSystemTime(until!);
  expect(await refusal(cover.request("round:start", { code }))).toBe("not_member");
  expect(await refusal(cover.request("group:get", { id }))).toBe("not_member");
  expect(await refusal(player(url).request("group:peek-cover", { id, key }))).toBe("not_found");
  await services.groups.runDue();
  expect(await storedText({ services })).not.toContain("Mr Lee");
});

test("removing a cover ends the link that they hold", async () => {
  const { url } = await startSite();
  const { id, teacher } = await classOf(url, ["Ana"]);
  const { cover, key } = await covering(url, teacher, id);
  await ok(teacher.request("group:remove", { id, playerId: idOf(cover) }));
  expect(await refusal(player(url).request("group:cover", { id, key, name: "Not Lee" }))).toBe("not_found");
});
