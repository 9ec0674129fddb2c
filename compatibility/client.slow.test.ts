// What the built `numberhall/client` does. testing/samples.ts says how the sample was recorded.

import { onTestFinished, test } from "vitest";
import { Conversation } from "./testing/conversation.ts";
import { load } from "./testing/entries.ts";
import { expectAsReleased } from "./testing/samples.ts";

test("every documented member of the client behaves as it did in the release", async () => {
  const { connect } = await load("client");
  const talk = new Conversation("websocket");
  await talk.open();
  const note = talk.note.bind(talk);
  const tokens = { ana: "a".repeat(43), ben: "b".repeat(43) };
  const ana = connect(talk.url, { token: tokens.ana, route: "polling" });
  const ben = connect(talk.url, { token: tokens.ben, patienceMs: 20_000 });
  for (const client of [ana, ben]) onTestFinished(() => client.close());
  const heard: Record<string, unknown> = {};
  const stops = ["welcome", "status", "room", "closed", "board"].map((event) =>
    ben.on(event, (value: unknown) => (heard[event] = value)),
  );
  const state = ({ identity, room }: any) => ({ identity, room });
  note("at first", [state(ana), await ana.move(1)]);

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
  note("move", [await ben.move(1), (await ben.move("2")).result, ben.room.round.guesses]);
  const removal = ben.until(() => false).catch(({ message }: Error) => message);
  await ana.request("room:remove", { code, playerId: ben.identity.playerId });
  note("removed", [await removal, state(ben), heard]);

  for (const stop of stops) stop();
  const closing = ben.until(() => false).catch(({ message }: Error) => message);
  ben.close();
  note("close", [await closing, heard.status, await ben.request("player:history", {})]);

  const stranded = connect(`${talk.url}/nowhere`, { patienceMs: 50 });
  onTestFinished(() => stranded.close());
  note("out of patience", await stranded.request("player:history", {}));
  expectAsReleased("client", talk.transcript);
});
