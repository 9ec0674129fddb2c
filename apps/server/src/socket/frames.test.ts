// The reader and the writer against `ws`, on real sockets.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { Receiver, Sender } from "ws";
import { FrameReader } from "./frame-reader.ts";
import { frameOf, FrameWriter } from "./frame-writer.ts";

async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return async () => {
    const client = connect({ port: server.address().port, host: "127.0.0.1", noDelay: true });
    const [accepted] = await once(server, "connection");
    onTestFinished(() => void [client, accepted].forEach((socket) => socket.destroy()));
    return { client: client.on("error", () => undefined), accepted };
  };
}

const clientFrame = (data, { opcode = 1, fin = true, mask = true } = {}) =>
  Buffer.concat(Sender.frame(Buffer.from(data), { opcode, fin, mask }));

/** Notes each message, and whether it was left for `ws`. */
function readFrom(accepted) {
  const [reader, receiver] = [new FrameReader(accepted), new Receiver({ isServer: true })];
  const seen = { texts: [], left: 0, error: undefined };
  reader.listener = { receive: (text) => seen.texts.push(text) };
  receiver.on("message", (data) => (seen.left++, seen.texts.push(String(data))));
  reader.stream.pipe(receiver).on("error", ({ code }) => (seen.error = code));
  return { seen, stream: reader.stream };
}

it("reads whole text frames itself", async () => {
  const { client, accepted } = await (await listen())();
  const { seen, stream } = readFrom(accepted);
  const texts = ["", "4", "é😀", "x".repeat(125), "y".repeat(126), "z".repeat(4_000)];
  client.end(Buffer.concat(texts.map((text) => clientFrame(text))));
  await once(stream, "end");
  expect(seen).toEqual({ texts, left: 0 });
});

it("loses and reorders nothing, however frames are cut up or mixed", async () => {
  const open = await listen();
  const message = fc.record({
    text: fc.string({ unit: "binary", maxLength: 60 }),
    form: fc.constantFrom("whole", "whole", "whole", "fragments", "after a ping"),
  });
  const framesOf = ({ text, form }) =>
    form === "fragments"
      ? [clientFrame(text, { fin: false }), clientFrame("", { opcode: 0 })]
      : [...(form === "whole" ? [] : [clientFrame("", { opcode: 9 })]), clientFrame(text)];
  await fc.assert(
    fc.asyncProperty(fc.array(message), fc.array(fc.nat(120)), async (messages, cuts) => {
      const { client, accepted } = await open();
      const { seen, stream } = readFrom(accepted);
      let bytes = Buffer.concat(messages.flatMap(framesOf));
      for (const cut of cuts) {
        client.write(bytes.subarray(0, cut));
        bytes = bytes.subarray(cut);
        await turn();
      }
      client.end(bytes);
      await once(stream, "end");
      expect(seen.texts).toEqual(messages.map(({ text }) => text));
    }),
    { seed: 6, numRuns: 150 },
  );
});

it.each([
  ["WS_ERR_INVALID_UTF8", clientFrame([0x34, 0xff])],
  ["WS_ERR_EXPECTED_MASK", clientFrame("4 with no mask", { mask: false })],
])("leaves a frame for ws to refuse with %s", async (error, frame) => {
  const { client, accepted } = await (await listen())();
  const { seen } = readFrom(accepted);
  client.write(Buffer.concat([clientFrame("first"), frame, clientFrame("last")]));
  await expect.poll(() => seen).toEqual({ texts: ["first"], left: 0, error });
});

it("stops reading a connection whose handshake nobody accepted", async () => {
  const { client, accepted } = await (await listen())();
  const { stream } = new FrameReader(accepted);
  onTestFinished(() => void stream.destroy());
  client.write(Buffer.alloc(8 << 20));
  await expect.poll(() => stream.readableLength).toBeGreaterThan(0);
  for (let turns = 0; turns < 200; turns++) await turn();
  expect(stream.readableLength).toBeLessThan(200_000);
});

it.each(["its descriptor", "its stream alone"])(
  "writes in order through %s to a client that falls behind, and says when it is too far",
  async (way) => {
    const { client, accepted } = await (await listen())();
    const hidden = new Proxy(accepted, {
      get: (socket, key) =>
        key === "_handle" ? null : key === "write" ? socket.write.bind(socket) : socket[key],
    });
    const writer = new FrameWriter(way === "its descriptor" ? accepted : hidden);
    const sent = [];
    const send = () => writer.write(frameOf(sent[sent.push(String(sent.length).padEnd(30_001, "é")) - 1]));
    while (send()) expect(sent.length).toBeLessThan(2_000);
    expect(accepted.writableLength).toBeGreaterThan(1 << 20);

    const [received, total] = [[], sent.length + 100];
    const receiver = new Receiver().on("message", (data) => {
      // The kernel has room again now, while the stream still holds earlier frames.
      if (received.push(String(data).slice(1)) <= 100) send();
    });
    client.pipe(receiver);
    await expect.poll(() => received.length, { timeout: 10_000 }).toBe(total);
    expect(received.filter((text, index) => text !== sent[index])).toEqual([]);
  },
);

it("writes nothing once its socket is closed, though another has taken the descriptor", async () => {
  const open = await listen();
  const { accepted: closed } = await open();
  const { client, accepted } = await open();
  // Which number the system reuses cannot be arranged, so the writer is shown the other's from the start.
  const writer = new FrameWriter(
    new Proxy(closed, { get: (socket, key) => (key === "_handle" ? accepted._handle : socket[key]) }),
  );
  closed.destroy();
  writer.write(frameOf("a secret"));
  accepted.end("only this");
  expect((await client.toArray()).join("")).toBe("only this");
});
