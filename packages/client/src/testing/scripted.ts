import { onTestFinished, vi } from "vitest";
import { Client, type ClientOptions } from "../client.ts";

interface Sent {
  readonly name: string;
  readonly payload: any;
  answer(reply: object): void;
}

export const refused = (code: string) => ({ ok: false, error: { code, message: `Refused: ${code}.` } });

/** An answer with as much of a room as a client reads. */
export function withRoom(code: string, version = 1) {
  const you = { id: "ana", role: "spectator" };
  return {
    ok: true,
    room: { code, version, now: 5_000, players: [], you, round: { number: 1, guesses: [] } },
  };
}

/** A welcomed client on a fake clock, with the test in the server's place. */
export function scripted(options?: ClientOptions) {
  vi.useFakeTimers();
  const listeners = new Map<string, (message: any) => void>();
  const sent: Sent[] = [];
  const push = (name: string, message?: unknown) => listeners.get(name)!(message);
  const welcome = () => push("welcome", { protocol: 1, playerId: "ana", token: "issued" });
  const wire = {
    active: true,
    token: (): string | undefined => undefined,
    on: (name: string, listener: any) => listeners.set(name, listener),
    emit: (name: string, payload: object, answer: any) => sent.push({ name, payload, answer }),
    connect: vi.fn(),
    disconnect: vi.fn(() => push("disconnect")),
  };
  const client = new Client((token) => Object.assign(wire, { token }), options);
  onTestFinished(() => {
    client.close();
    vi.useRealTimers();
  });
  welcome();
  const last = () => sent.at(-1)!;
  return {
    client,
    wire,
    sent,
    push,
    welcome,
    last,
    /** What was sent, each as its name and its room. */
    trail: () => sent.map(({ name, payload }) => `${name} ${payload.code ?? ""}`.trim()),
    async join(code: string) {
      const joined = client.request("room:join", { code, name: "Ana" });
      await vi.advanceTimersByTimeAsync(0);
      last().answer(withRoom(code));
      await joined;
    },
  };
}
