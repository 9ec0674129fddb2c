import { describe, expect, it, vi } from "vitest";
import { refused, scripted } from "./testing/scripted.ts";

describe("a client", () => {
  it("dials again with the token that it was issued", () => {
    expect(scripted({ token: "malformed" }).wire.token()).toBe("issued");
  });

  it("is reconnecting while either the server or its store is out of reach", () => {
    const { client, push, welcome } = scripted();
    const statuses = [];
    client.on("status", (status) => statuses.push(status));
    push("server:status", { ready: false });
    push("server:status", { ready: true });
    push("disconnect");
    welcome();
    client.close();
    expect(statuses).toEqual(["reconnecting", "online", "reconnecting", "online", "closed"]);
  });

  it("passes on that its player has changed", () => {
    const { client, push } = scripted();
    const heard = vi.fn();
    client.on("player", heard);
    push("player:changed", {});
    expect(heard).toHaveBeenCalledOnce();
  });

  it("shows why it was turned away, and tries again although Socket.IO would not", async () => {
    const { client, wire, push, welcome } = scripted();
    wire.active = false;
    const data = { code: "unavailable", message: "This server is full." };
    push("connect_error", Object.assign(new Error(data.message), { data }));
    expect(client.refusal).toEqual(data);
    await vi.advanceTimersByTimeAsync(3_000);
    expect(wire.connect).toHaveBeenCalledOnce();
    welcome();
    expect(client.refusal).toBeNull();
  });

  it("finds on waking that its connection died in its sleep", async () => {
    const { client, wire, join } = scripted();
    await join("BCDFG");
    client.wake();
    await vi.advanceTimersByTimeAsync(6_000);
    expect(wire.connect).toHaveBeenCalledOnce();
  });

  it("counts down on the server's clock, whatever the device's says", async () => {
    const { client, join } = scripted();
    await join("BCDFG");
    vi.setSystemTime(Date.now() + 300_000);
    await vi.advanceTimersByTimeAsync(1_000);
    expect([client.msUntil(8_000), client.msUntil(5_500)]).toEqual([2_000, 0]);
  });

  it("stands still in a pause, and keeps a move until that is over", async () => {
    const { client, join, push, last } = scripted();
    await join("BCDFG");
    push("room:update", {
      code: "BCDFG",
      from: 1,
      version: 2,
      now: 6_000,
      patch: { version: 2, pause: { at: 6_000 } },
    });
    void client.move(7);
    await vi.advanceTimersByTimeAsync(1_000);
    expect([client.msUntil(8_000), last().name]).toEqual([2_000, "room:join"]);
    push("room:update", { code: "BCDFG", from: 2, version: 3, now: 7_000, patch: { $drop: ["pause"] } });
    await vi.advanceTimersByTimeAsync(0);
    expect(last().name).toBe("round:move");
  });

  it("watches its latest board again after a reconnection, through a rate limit", async () => {
    const { client, sent, last, push, welcome } = scripted();
    const totals = [];
    client.on("board", ({ total }) => totals.push(total));
    void client.watchBoard({ limit: 1 });
    void client.watchBoard({ limit: 2 });
    sent[0].answer({ ok: true, total: 1 });
    sent[1].answer({ ok: true, total: 2 });
    push("board:update", { total: 3 });
    push("disconnect");
    welcome();
    last().answer(refused("rate_limited"));
    await vi.advanceTimersByTimeAsync(500);
    last().answer({ ok: true, total: 4 });
    expect(totals).toEqual([2, 3, 4]);
    expect(sent.map(({ payload }) => payload.limit)).toEqual([1, 2, 2, 2]);
  });

  it("looks for other strangers when the first game starts without it", async () => {
    const { client, last, trail } = scripted();
    const answer = client.playWithAnyone("guess", "Ana");
    const found = (code) => ({ ok: true, code });
    for (const reply of [found("BCDFG"), refused("wrong_phase"), found("HJKLM"), refused("invalid_name")]) {
      last().answer(reply);
      await vi.advanceTimersByTimeAsync(0);
    }
    expect(await answer).toEqual(refused("invalid_name"));
    expect(trail()).toEqual(["room:find", "room:join BCDFG", "room:find", "room:join HJKLM"]);
  });
});
