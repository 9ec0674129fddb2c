import { request } from "node:http";
import { REQUESTS } from "@numberhall/protocol/schemas";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { ok, party, rawPlayer, startSite } from "../testing/site.ts";
import { RequestAllowance } from "./limits.ts";

const KEYS = ["__proto__", "constructor", "prototype", "toString", "length", "$drop", "rule", "locked"];
const junk = fc.oneof(
  fc.anything({ key: fc.oneof(fc.constantFrom(...KEYS), fc.string()), maxDepth: 2, stringUnit: "binary" }),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc.constant(JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}')),
  fc.constant(JSON.parse("[".repeat(500) + "]".repeat(500))),
);

afterEach(() => vi.restoreAllMocks());

/** A host in the middle of a race: the caller who can do the most. */
async function hostedRace() {
  // Keeps the rate limit from answering in place of the code under test.
  vi.spyOn(RequestAllowance.prototype, "take").mockReturnValue(true);
  const site = await startSite();
  const { code, players, ids, start } = await party(site.url, ["Ana", "Ben"], {
    settings: { roundSeconds: 0 },
  });
  await start();
  const host = await rawPlayer(site.url, { auth: { token: players[0].identity.token } });
  const valid = {
    code,
    round: 1,
    value: 5,
    name: "Ana",
    game: "guess",
    playerId: ids[1],
    emoji: "👏",
    format: "csv",
    id: "x",
  };
  const stored = async () => [
    await site.services.store.rooms.read(code, null),
    await site.services.store.rooms.due(0),
    await site.services.store.boards.profiles(ids),
  ];
  const before = await stored();
  const expectUnharmed = async () => {
    await ok(host.ask("room:sync", { code }));
    expect([await stored(), site.logs, {}.polluted]).toEqual([before, [], undefined]);
  };
  return { ...site, host, valid, expectUnharmed };
}

it("refuses every request whose fields are malformed, with a code and a message, and changes nothing", async () => {
  const { host, valid, expectUnharmed } = await hostedRace();
  for (const [name, schema] of Object.entries(REQUESTS)) {
    const fields = Object.keys(schema.shape);
    const oneBadField =
      fields.length === 0
        ? junk
        : fc.tuple(fc.constantFrom(...fields), junk).map(([field, value]) => ({ ...valid, [field]: value }));
    const asSent = (payload) => (Buffer.isBuffer(payload) ? null : JSON.parse(JSON.stringify(payload ?? {})));
    const malformed = fc
      .oneof(junk, oneBadField)
      .filter(
        (payload) =>
          !schema.safeParse(payload ?? {}).success && !schema.safeParse(asSent(payload) ?? {}).success,
      );
    await fc.assert(
      fc.asyncProperty(malformed, fc.boolean(), async (payload, withoutAck) => {
        if (withoutAck) host.socket.emit(name, payload, "not an ack");
        expect(await host.ask(name, payload)).toEqual({
          ok: false,
          error: {
            code: "invalid_request",
            message: expect.stringMatching(/^\S.*\.$/),
            reason: expect.stringMatching(/^error\./),
            params: expect.any(Object),
          },
        });
      }),
      { seed: 3, numRuns: 40 },
    );
  }
  await expectUnharmed();
});

it("refuses well-typed nonsense, unknown settings and unknown requests, and changes nothing", async () => {
  const { host, valid, expectUnharmed } = await hostedRace();
  const text = fc
    .oneof(fc.constantFrom(...KEYS, "", "\ud800"), fc.string({ unit: "binary" }))
    .filter((value) => !/\p{Nd}/u.test(value));
  await fc.assert(
    fc.asyncProperty(text, junk, async (word, value) => {
      const answers = await Promise.all([
        host.ask(word, valid),
        host.ask("round:move", { ...valid, value: word }),
        host.ask("room:join", { ...valid, code: word }),
        host.ask("room:remove", { ...valid, playerId: word }),
        host.ask("replay:get", { id: word }),
        host.ask("room:create", { ...valid, settings: { [`${word}x`]: value ?? 1 } }),
        host.ask("room:configure", { ...valid, options: { [`${word}x`]: value ?? 1 } }),
      ]);
      expect(
        answers.filter((answer) => answer.ok || answer.error.message.includes("could not handle")),
      ).toEqual([]);
    }),
    { seed: 4, numRuns: 150 },
  );
  await expectUnharmed();
});

it("drops only the connection that sends broken frames", async () => {
  const { url, expectUnharmed } = await hostedRace();
  for (const frame of [
    "9",
    "2{",
    '2["connect"]',
    "2[]",
    '2[{"a":1}]',
    '51-["x",{"_placeholder":true,"num":"splice"}]',
    "3",
    Buffer.from([1, 2]),
  ]) {
    const { socket } = await rawPlayer(url);
    socket.io.engine.write(frame);
    socket.io.engine.write(Buffer.from([0]));
    await expect.poll(() => socket.connected).toBe(false);
  }
  await expectUnharmed();
});

it("answers any path, method and query without a server error or a file from outside the page", async () => {
  const { url, expectUnharmed } = await hostedRace();
  const piece = fc.oneof(
    fc.constantFrom(...KEYS, "%", "%00", "%ff", "..%2f..%2fpackage.json", "../main.ts", "-1", "1e9"),
    fc.string({ unit: "grapheme" }).map(encodeURIComponent),
  );
  const option = fc.oneof(
    fc.constantFrom(
      "sort",
      "order",
      "limit",
      "offset",
      "around",
      "period",
      "format",
      "board",
      "limit[]",
      "EIO",
      "sid",
    ),
    piece,
  );
  const route = fc.constantFrom(
    "/api/leaderboard",
    "/api/players/*",
    "/api/replays/*",
    "/api/addresses",
    "/api/*",
    "/assets/*",
    "/x*",
    "/readyz",
    "/socket.io/",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("GET", "GET", "GET", "POST", "HEAD", "OPTIONS"),
      route,
      piece,
      fc.array(fc.tuple(option, piece), { maxLength: 3 }),
      async (method, path, part, query) => {
        const target = `${path.replace("*", () => part)}?${query.map((pair) => pair.join("=")).join("&")}`;
        const response = await new Promise((resolve, reject) =>
          request(url, { method, path: target }, resolve).on("error", reject).end(),
        );
        expect(response.statusCode).toBeLessThan(500);
        expect((await response.toArray()).join("")).not.toMatch(/node_modules|import |"dependencies"/);
      },
    ),
    { seed: 5, numRuns: 400 },
  );
  await expectUnharmed();
});
