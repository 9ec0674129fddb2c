// A big screen is nobody, and in a class it shows no more than a pupil may see.

import { LIMITS } from "@numberhall/protocol";
import { expect, test } from "vitest";
import { classOf, finish, idOf, openLesson, viewOf } from "../../testing/groups.ts";
import { ownRelay } from "../../testing/rig.ts";
import { ok, party, player, refusal, startSite } from "../../testing/site.ts";

const NAMES = ["Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"];

test("a screen has no seat, makes no move, and does not inherit the room", async () => {
  const { url } = await startSite();
  const { code, players, start } = await party(url, ["Ana"]);
  const screen = player(url);
  await ok(screen.request("room:join", { code, as: "screen" }));
  await start();
  const { room } = await ok(screen.request("room:sync", { code }));
  expect(room).toMatchObject({ playerCount: 1, spectatorCount: 0, you: { role: "screen", may: [] } });
  expect(await refusal(screen.move(1))).toBe("not_member");
  await ok(players[0].request("room:leave", { code }));
  expect((await ok(screen.request("room:sync", { code }))).room.hostId).toBe("");
});

test("the host sees that there are screens, and can shut them out", async () => {
  const { url } = await startSite();
  const { code, players } = await party(url, ["Ana"]);
  const [[host], screen] = [players, player(url)];
  await ok(screen.request("room:join", { code, as: "screen" }));
  const locked = await ok(host.request("room:configure", { code, options: { locked: true } }));
  expect(locked.room.screenCount).toBe(1);
  const { room } = await ok(host.request("room:close-screens", { code }));
  expect(room.screenCount).toBeUndefined();
  await expect.poll(() => screen.room).toBeNull();
  expect(await refusal(screen.request("room:sync", { code }))).toBe("not_member");
  expect(await refusal(screen.request("room:join", { code, as: "screen" }))).toBe("room_locked");
});

test("a television that has the owner's link is no member, and no missing pupil", async () => {
  const { url } = await startSite();
  const { id, ownerKey: key, teacher, pupils } = await classOf(url, ["Ana"]);
  const [code, television] = [await openLesson(teacher, id, pupils), player(url)];
  expect(await refusal(television.request("room:join", { code, as: "screen" }))).toBe("not_member");
  await ok(television.request("group:own", { id, key, name: "Ms Rao" }));
  await ok(television.request("room:join", { code, as: "screen" }));
  await ok(teacher.request("round:start", { code }));
  await finish(pupils[0]);
  const { content } = await ok(teacher.request("room:export", { code, format: "json" }));
  expect(JSON.parse(content).rows).toMatchObject([{ name: "Ana" }]);
  expect(await viewOf(teacher, id)).toMatchObject({
    members: [{ name: "Ms Rao" }, { name: "Ana" }],
    rooms: [{ present: 2, hostId: idOf(teacher) }],
  });
});

test("a screen does not keep its owner present", async () => {
  const { url } = await startSite();
  const { code, players } = await party(url, ["Ana", "Ben"]);
  await ok(player(url, { token: players[0].identity.token }).request("room:join", { code, as: "screen" }));
  players[0].close();
  await expect.poll(() => players[1].room.players.map(({ connected }) => connected)).toEqual([false, true]);
});

test("the host's own screen has their controls, and using them does not deal them in", async () => {
  const { url } = await startSite();
  const { code, players } = await party(url, ["Ana", "Ben"]);
  const screen = player(url, { token: players[0].identity.token });
  await ok(players[0].request("room:unwatch", { code, away: true }));
  await ok(screen.request("room:sync", { code, as: "screen" }));
  for (const name of ["round:start", "room:pause", "room:resume"] as const)
    await ok(screen.request(name, { code }));
  expect(screen.room.you).toMatchObject({ role: "screen", seat: "player", inRound: false });
  expect(screen.room.you.may).toContain("configure");
});

/** A round has been played, and the teacher's own browser has the big screen open through a relay. */
async function projectedLesson() {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, NAMES);
  const code = await openLesson(teacher, id, pupils);
  await ok(teacher.request("round:start", { code }));
  await Promise.all(pupils.map((pupil) => finish(pupil)));
  await teacher.until(({ round }) => round.replayId);
  const relay = await ownRelay(() => Number(new URL(url).port));
  const screen = player(relay.url, { token: teacher.identity.token });
  const shown = [];
  screen.on("room", (room) => shown.push(`${room?.you.role} with ${room?.match.standings.length} places`));
  await ok(screen.request("room:join", { code, as: "screen" }));
  return { url, id, code, teacher, pupils, relay, screen, shown };
}

test("the teacher's screen is still a screen after its connection drops", async () => {
  const { relay, shown } = await projectedLesson();
  shown.length = 0;
  relay.cut();
  await expect.poll(() => shown, { timeout: 15_000 }).toContain("screen with 5 places");
  expect(new Set(shown)).toEqual(new Set(["screen with 5 places"]));
});

test("the teacher's screen is still a screen after the class has opened more than the room remembers", async () => {
  const { url, id, code, teacher, screen, shown } = await projectedLesson();
  const { code: link } = await viewOf(teacher, id);
  for (let count = 0; count < LIMITS.screens; count++) {
    const pupil = player(url);
    await ok(pupil.request("group:join", { code: link, name: "Lin" }));
    await ok(pupil.request("room:join", { code, as: "screen" }));
  }
  await ok(screen.request("room:sync", { code }));
  expect(new Set(shown)).toEqual(new Set(["screen with 5 places"]));
});

test("the screen of a pupil who is removed goes dark", async () => {
  const { url } = await startSite();
  const { id, code: link, teacher } = await classOf(url, ["Ana"]);
  const [code, lin] = [await openLesson(teacher, id, []), player(url)];
  await ok(lin.request("group:join", { code: link, name: "Lin" }));
  await ok(lin.request("room:join", { code, as: "screen" }));
  await ok(teacher.request("group:remove", { id, playerId: idOf(lin) }));
  await expect.poll(() => lin.room).toBe(null);
});
