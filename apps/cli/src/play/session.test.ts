import { expect, test, vi } from "vitest";
import { Session } from "./session.ts";

/** Sends one request to a server that refuses it once, and accepts it if it is sent again. */
async function refusedOnce(error: object) {
  const request = vi
    .fn()
    .mockResolvedValueOnce({ ok: false, error: { code: "rate_limited", ...error } })
    .mockResolvedValue({ ok: true });
  const said: string[] = [];
  const dialogue = { during: (work: unknown) => work, say: (line: string) => said.push(line) };
  const session = new Session({ on: vi.fn(), request } as any, dialogue as any, {} as any, undefined);
  return { answer: await session.request("board:unwatch", {}), said };
}

test("a request that came too fast is sent again in silence", async () => {
  const error = { message: "In other words.", reason: "error.limit.requests", params: { max: 1 } };
  expect(await refusedOnce(error)).toEqual({ answer: { ok: true }, said: [] });
});

test("any other limit is shown, and the request is not sent again", async () => {
  const message = "You can send one reaction a second.";
  expect(await refusedOnce({ message, reason: "error.limit.other", params: {} })).toEqual({
    answer: null,
    said: [message],
  });
});
