import { describe, expect, it, vi } from "vitest";
import { refused, scripted, withRoom } from "./testing/scripted.ts";

const [FIRST, SECOND] = ["BCDFG", "HJKLM"];
const update = (from, version) => ({ code: FIRST, from, version, now: 6_000, patch: { version } });

describe("a screen", () => {
  async function asScreen() {
    const script = scripted();
    const joined = script.client.request("room:join", { code: FIRST, as: "screen" });
    script.last().answer({ ok: true, room: { ...withRoom(FIRST).room, you: { id: "ana", role: "screen" } } });
    await joined;
    return script;
  }

  it("says that it is one again on a new connection", async () => {
    const { last, push, welcome } = await asScreen();
    push("disconnect");
    welcome();
    expect(last()).toMatchObject({ name: "room:sync", payload: { code: FIRST, as: "screen" } });
  });

  it("leaves by no longer watching, so that its player keeps any seat", async () => {
    const { client, trail } = await asScreen();
    expect(await client.request("room:leave", { code: FIRST })).toEqual({ ok: true });
    expect(client.room).toBeNull();
    expect(trail()).toEqual([`room:join ${FIRST}`, `room:unwatch ${FIRST}`]);
  });
});

describe("the room that a client shows", () => {
  it("takes its own and the shared patch as one change", async () => {
    const { client, join, push } = scripted();
    await join(FIRST);
    const shown = [];
    client.on("room", (room) => shown.push(room));
    push("room:you", { code: FIRST, version: 2, patch: { you: { points: 3 } } });
    push("room:update", update(1, 2));
    expect(shown).toMatchObject([{ version: 2, you: { points: 3 } }]);
  });

  it("is fetched whole, once, after a gap", async () => {
    const { client, join, push, last, trail } = scripted();
    await join(FIRST);
    push("room:update", update(4, 5));
    push("room:update", update(1, 6));
    expect(client.room.version).toBe(1);
    last().answer(withRoom(FIRST, 6));
    expect(client.room.version).toBe(6);
    expect(trail()).toEqual([`room:join ${FIRST}`, `room:sync ${FIRST}`]);
  });

  it("is kept through a rate limit, and given up when the seat is gone", async () => {
    const { client, join, last } = scripted();
    await join(FIRST);
    const waiting = client.until(() => false);
    client.wake();
    last().answer(refused("rate_limited"));
    await vi.advanceTimersByTimeAsync(500);
    expect(client.room.code).toBe(FIRST);
    last().answer(refused("removed"));
    expect(client.room).toBeNull();
    await expect(waiting).rejects.toThrow("Refused: removed.");
  });

  it("is not replaced by a late sync of the room before it, which is unwatched again", async () => {
    const { client, join, last, trail } = scripted();
    await join(FIRST);
    client.wake();
    const sync = last();
    await join(SECOND);
    sync.answer(withRoom(FIRST));
    expect(client.room.code).toBe(SECOND);
    expect(trail().slice(-2)).toEqual([`room:unwatch ${FIRST}`, `room:unwatch ${FIRST}`]);
  });

  it("is not patched by a late answer to a move in the room before it", async () => {
    const { client, join, last } = scripted();
    await join(FIRST);
    void client.move(7);
    const move = last();
    await join(SECOND);
    move.answer({ ok: true, now: 6_000, you: { round: { guesses: [{ value: 7 }] } } });
    expect(client.room.round.guesses).toEqual([]);
  });

  it("is entered again only once the request to stop watching it has ended", async () => {
    const { client, join, last, trail } = scripted();
    await join(FIRST);
    client.dismissRoom();
    last().answer(refused("unavailable"));
    void client.request("room:join", { code: FIRST, name: "Ana" });
    await vi.advanceTimersByTimeAsync(500);
    last().answer({ ok: true });
    await vi.advanceTimersByTimeAsync(0);
    expect(trail().slice(1)).toEqual([
      `room:unwatch ${FIRST}`,
      `room:unwatch ${FIRST}`,
      `room:join ${FIRST}`,
    ]);
  });

  it("goes when its player leaves, however the code was typed", async () => {
    const { client, join, last } = scripted();
    await join(FIRST);
    void client.request("room:leave", { code: FIRST.toLowerCase() });
    last().answer({ ok: true });
    expect(client.room).toBeNull();
  });

  it("follows the same player after a reconnection", async () => {
    const { client, join, last, push, welcome } = scripted();
    await join(FIRST);
    client.follow("ben");
    last().answer(withRoom(FIRST));
    push("disconnect");
    welcome();
    expect(last().payload).toEqual({ code: FIRST, follow: "ben" });
  });
});
