import { Callbacks, Client } from "@colyseus/sdk";

/** @type {import("../../load/player.ts").Enter} */
export async function enter({ url, code, name, onSight }) {
  const client = new Client(url);
  const room = await (code === undefined ? client.create("race", { name }) : client.joinById(code, { name }));
  if (onSight) {
    const callbacks = Callbacks.get(room);
    callbacks.onAdd("racers", (racer, id) => {
      callbacks.listen(racer, "attempts", (attempts) => onSight(id, room.state.round, attempts));
    });
  } else {
    // Every patch still arrives. Decoding a thousand copies of a room would only starve the server of CPU.
    room.serializer.setState = room.serializer.patch = () => {};
  }
  const ask = (type, payload, done) =>
    room.send(type, payload, (answer, error) => done(error?.message ?? answer.error ?? null));
  return {
    id: room.sessionId,
    code: room.roomId,
    start: (done) => ask("start", {}, done),
    move: (round, value, done) => ask("move", { round, value }, done),
  };
}
