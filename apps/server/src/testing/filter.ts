import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

type Habit = "stalls" | "goes silent" | "cuts";

/** A school's filter in front of a site. It passes plain requests, and treats each WebSocket as `habit` says. */
export async function startFilter(target: string, habit: Habit) {
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one.on("error", () => other.destroy()).on("close", () => other.end());
    }
    let isWebSocket = false;
    let isOpen = true;
    near.on("data", (data) => {
      if (/upgrade: websocket/i.test(data.toString("latin1"))) {
        isWebSocket = true;
        if (habit === "stalls") isOpen = false;
        if (habit === "cuts") setTimeout(() => near.destroy(), 400);
      }
      if (isOpen) far.write(data);
    });
    far.on("data", (data) => {
      if (isOpen) near.write(data);
      if (isWebSocket && habit === "goes silent") isOpen = false;
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
