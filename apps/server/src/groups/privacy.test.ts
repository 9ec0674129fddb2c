// Every request about a group, sent by each kind of person.

import { REQUESTS } from "@numberhall/protocol/schemas";
import { describe, expect, test } from "vitest";
import { groupOf, idOf, playMatch } from "../testing/groups.ts";
import { ok, player, rawPlayer, startSite } from "../testing/site.ts";

/** These take a code or a key instead of a membership, or are about no one group. */
const OPEN_TO_ALL = [
  "create",
  "peek",
  "join",
  "owners",
  "own",
  "sign-in",
  "list",
  "unwatch",
  "peek-cover",
  "cover",
].map((name) => `group:${name}`);

describe.each(["friends", "class"] as const)("in a group of the kind %s", (kind) => {
  test("each request is answered only for those who may ask it", async () => {
    const { url } = await startSite();
    const { id, members } = await groupOf(url, ["Olive", "Mabel", "Rufus", "Quentin"], kind);
    const [owner, member, removed, other] = members;
    const { code, replayId } = await playMatch(id, [member, removed, other], owner);
    const challenge = { id, title: "Secret title", rounds: ["ten"], closesAt: Date.now() + 3_600_000 };
    const [set] = (await ok(owner.request("group:set-challenge", challenge))).group.challenges;
    await ok(owner.request("group:remove", { id, playerId: idOf(removed) }));
    const playerId = idOf(other);
    const to = (await ok(owner.request("group:create", { name: "Next", kind, playerName: "Olive" }))).group
      .id;
    const playerIds = [
      (await owner.request("group:add-pupils", { id, names: ["Card"] })).cards?.[0].playerId ?? playerId,
    ];

    const [organisers, teachers] =
      kind === "class" ? (["owner", "owner"] as const) : (["member", "nobody"] as const);
    const asks: [string, object, "member" | "owner" | "nobody"][] = [
      ["group:get", { id }, "member"],
      ["group:watch", { id }, "member"],
      ["group:daily", { id }, "member"],
      ["board:watch", { group: id }, "member"],
      ["replay:get", { id: replayId }, "member"],
      ["room:peek", { code }, "member"],
      ["room:join", { code, name: "Sly" }, "member"],
      ["room:sync", { code }, "member"],
      ["challenge:start", { id: set.id, name: "Sly" }, "member"],
      ["group:progress", { id }, kind === "class" ? "member" : "nobody"],
      ["room:create", { group: id, game: "guess", name: "Sly" }, organisers],
      ["group:rivals", { id, playerId }, organisers],
      ["group:set-challenge", challenge, organisers],
      ["group:rounds", { id, playerId }, teachers],
      ["group:review", { id, playerId, replayId }, teachers],
      ["group:add-pupils", { id, names: ["New"] }, teachers],
      ["group:save-lesson", { id, title: "Tens", rounds: ["ten"] }, teachers],
      ["room:create", { group: id, lesson: "1", game: "guess", name: "Sly" }, teachers],
      ["room:create", { group: id, lesson: "1", trial: true, game: "guess", name: "Sly" }, teachers],
      ["group:lessons", { id }, teachers],
      ["group:own-questions", { id, lesson: "1" }, teachers],
      ["group:set-age", { id, age: 9 }, teachers],
      ["group:remove-lesson", { id, lesson: "1" }, teachers],
      ["group:change-challenge", { id, challenge: set.id, title: "Later" }, "owner"],
      ["group:remove-challenge", { id, challenge: set.id }, "owner"],
      ["group:set-calm", { id, playerId, calm: true }, teachers],
      ["group:make-cover", { id, days: 1 }, teachers],
      ["group:end-cover", { id }, teachers],
      ["group:rename", { id, playerId, name: "Quin" }, "owner"],
      ["group:replace-link", { id, link: "invite" }, "owner"],
      ["group:close-season", { id }, "owner"],
      ["group:replace-cards", { id, playerIds }, teachers],
      ["group:move-pupils", { id, to, playerIds }, teachers],
      ["group:remove", { id, playerId }, "owner"],
    ];
    const stranger = player(url);
    await ok(stranger.request("player:get", {}));
    const [asStranger, asRemoved, asMember, asOwner] = await Promise.all(
      [stranger, removed, member, owner].map((each) =>
        rawPlayer(url, { auth: { token: each.identity.token } }),
      ),
    );
    const last: typeof asks = [
      ["group:leave", { id }, "nobody"],
      ["group:delete", { id }, "owner"],
    ];
    for (const [name, payload, who] of [...asks, ...last]) {
      for (const outsider of [asStranger, asRemoved]) {
        const answer = await outsider.ask(name, payload);
        expect([name, answer.error?.code]).toEqual([name, expect.stringMatching(/^(not_member|not_found)$/)]);
        expect(JSON.stringify(answer)).not.toMatch(/Otters|Olive|Mabel|Secret/);
      }
      // A member may leave, and the only owner may not.
      expect([name, (await asMember.ask(name, payload)).ok]).toEqual([
        name,
        who === "member" || name === "group:leave",
      ]);
      expect([name, (await asOwner.ask(name, payload)).ok]).toEqual([name, who !== "nobody"]);
    }
    for (const { pushes } of [asStranger, asRemoved])
      expect(pushes.map(([name]) => name)).toEqual(["welcome"]);
    const asked = [...OPEN_TO_ALL, ...[...asks, ...last].map(([name]) => name)];
    expect(
      Object.keys(REQUESTS).filter((name) => name.startsWith("group:") && !asked.includes(name)),
    ).toEqual([]);
  });

  test("no route gives anything away, and a removed member cannot use the link again", async () => {
    const { url } = await startSite();
    const {
      id,
      code,
      members: [owner, member],
    } = await groupOf(url, ["Olive", "Mabel"], kind);
    const { replayId } = await playMatch(id, [member], owner);
    for (const path of [
      `leaderboard?group=${id}`,
      `leaderboard?group=${id}&format=csv`,
      `replays/${replayId}`,
    ])
      expect((await fetch(`${url}/api/${path}`)).status).toBe(404);
    expect(await (await fetch(`${url}/api/players/${idOf(member)}`)).text()).not.toContain(id);
    await ok(owner.request("group:remove", { id, playerId: idOf(member) }));
    for (const name of ["group:peek", "group:join"] as const)
      expect((await member.request(name, { code, name: "Mabel" })).error.code).toBe("removed");
    expect((await ok(member.request("group:list", {}))).groups).toEqual([]);
  });
});
