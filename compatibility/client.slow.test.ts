// What the built `numberhall/client` does. testing/samples.ts says how the sample was recorded.

import { io } from "socket.io-client";
import { onTestFinished, test, vi } from "vitest";
import { PATIENCE, Conversation } from "./testing/conversation.ts";
import { load } from "./testing/entries.ts";
import { expectAsReleased } from "./testing/samples.ts";

test("every member of the client behaves as it did in the release", async () => {
  const { connect, Client } = await load("client");
  const talk = new Conversation("websocket");
  await talk.open();
  const note = talk.note.bind(talk);
  const tokens = { ana: "a".repeat(43), ben: "b".repeat(43) };
  const ana = connect(talk.url, { token: tokens.ana, socket: { transports: ["polling"] } });
  const dial = (token: () => string) => io(talk.url, { forceNew: true, auth: { token: token() } });
  const ben = new Client(dial, { token: tokens.ben, patienceMs: 20_000 });
  for (const client of [ana, ben]) onTestFinished(() => client.close());
  const heard: Record<string, unknown> = {};
  const stops = ["welcome", "status", "room", "closed", "board"].map((event) =>
    ben.on(event, (value: unknown) => (heard[event] = value)),
  );
  const state = ({ status, problem, identity, room }: any) => ({ status, problem, identity, room });
  note("at first", [state(ana), ana instanceof Client, await ana.move(1)]);

  const settings = { difficulty: "custom", min: 1, max: 3, allowed: "even", countdownSeconds: 0 };
  const created = await ana.request("room:create", { name: "Ana", game: "guess", settings });
  const { code } = created.room;
  note("request", [created, await ben.request("room:join", { code, name: "Ben" })]);
  note("watchBoard", [
    await ben.watchBoard({}),
    await ben.watchBoard({ limit: 0 }),
    await ben.watchBoard(null),
  ]);
  await ana.request("round:start", { code });
  note("until", await ben.until(({ phase }: any) => phase === "playing"));
  note("msUntil", [ben.msUntil(0), Math.ceil(ben.msUntil(ben.room.now + 3_570_000) / 60_000)]);
  note("move", [await ben.move(1), (await ben.move("2")).result, ben.room.round.guesses]);
  ben.wake();
  const removal = ben.until(() => false).catch(({ message }: Error) => message);
  await ana.request("room:remove", { code, playerId: ben.identity.playerId });
  note("removed", [await removal, state(ben), heard]);

  ana.dismissRoom();
  note("dismissRoom", state(ana));
  note("playWithAnyone", [
    await ana.playWithAnyone("sum15", "Ana"),
    await ben.playWithAnyone("sum15", "Ben"),
  ]);
  const before = ben.room;
  ben.follow(ana.identity.playerId);
  await vi.waitUntil(() => ben.room !== before, PATIENCE);
  for (const stop of stops) stop();
  const closing = ben.until(() => false).catch(({ message }: Error) => message);
  ben.close();
  note("close", [await closing, ben.status, heard.status, await ben.request("player:history", {})]);

  const stranded = connect(`${talk.url}/nowhere`, { patienceMs: 50 });
  onTestFinished(() => stranded.close());
  note("out of patience", await stranded.request("player:history", {}));
  expectAsReleased("client", talk.transcript);
});
