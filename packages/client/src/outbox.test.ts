import { describe, expect, it, vi } from "vitest";
import { refused, scripted } from "./testing/scripted.ts";

const MOVE = { code: "BCDFG", round: 1, value: 7 };

describe("a request", () => {
  it("is sent again with the same id, after `unavailable` and after a reconnection", async () => {
    const { client, sent, last, push, welcome } = scripted();
    const answer = client.request("round:move", MOVE);
    last().answer(refused("unavailable"));
    await vi.advanceTimersByTimeAsync(500);
    push("disconnect");
    await vi.advanceTimersByTimeAsync(10_000);
    welcome();
    last().answer({ ok: true });

    expect(await answer).toEqual({ ok: true });
    const first = { ...MOVE, requestId: sent[0].payload.requestId };
    expect(sent.map(({ payload }) => payload)).toEqual([first, first, first]);
  });

  it("has an id of its own, unless the caller gives one", () => {
    const { client, sent } = scripted();
    for (const extra of [{}, {}, { requestId: "mine" }])
      void client.request("round:move", { ...MOVE, ...extra });
    const ids = sent.map(({ payload }) => payload.requestId);
    expect(new Set(ids).size).toBe(3);
    expect(ids[2]).toBe("mine");
  });

  it.each(["invalid_move", "rate_limited"])("ends when it is refused at once with %s", async (code) => {
    const { client, last } = scripted();
    const answer = client.request("round:move", MOVE);
    last().answer(refused(code));
    expect(await answer).toEqual(refused(code));
  });

  it("is not called refused when only its repeat was too fast, since the first may be stored", async () => {
    const { client, last } = scripted();
    const answer = client.request("round:move", MOVE);
    for (const reply of [refused("unavailable"), refused("rate_limited"), { ok: true }]) {
      last().answer(reply);
      await vi.advanceTimersByTimeAsync(500);
    }
    expect(await answer).toEqual({ ok: true });
  });

  it("replaces a connection that leaves it unanswered for six seconds", async () => {
    const { client, wire } = scripted();
    void client.request("round:move", MOVE);
    await vi.advanceTimersByTimeAsync(5_999);
    expect(wire.connect).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(wire.connect).toHaveBeenCalledOnce();
  });

  it("fails with `unavailable` when patience runs out, and is never sent afterwards", async () => {
    const { client, push, welcome, sent } = scripted({ patienceMs: 2_000 });
    push("disconnect");
    const answer = client.request("round:move", MOVE);
    await vi.advanceTimersByTimeAsync(2_000);
    welcome();
    expect(await answer).toMatchObject({ error: { code: "unavailable" } });
    expect(sent).toEqual([]);
  });

  it("fails when the client closes, which leaves no timer behind", async () => {
    const { client } = scripted();
    const answers = [client.request("round:move", MOVE), client.until(() => true).catch(() => "rejected")];
    client.close();
    answers.push(client.request("round:move", MOVE), client.watchBoard({}));
    const closed = { error: { code: "unavailable" } };
    expect(await Promise.all(answers)).toMatchObject([closed, "rejected", closed, null]);
    expect(vi.getTimerCount()).toBe(0);
  });
});
