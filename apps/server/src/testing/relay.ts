import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** A stretch of network that can fail. Each new connection goes to the loopback port that `route` gives. */
export async function startRelay(route: () => number) {
  const links = new Set<[near: Socket, far: Socket]>();
  const sockets = new Set<Socket>();
  const relay = { reachable: true };
  const server = createServer({ noDelay: true }, (near) => {
    if (!relay.reachable) return void near.destroy();
    const link: [Socket, Socket] = [near, connect({ host: "127.0.0.1", port: route(), noDelay: true })];
    links.add(link);
    for (const socket of link) {
      sockets.add(socket);
      socket.on("error", () => undefined);
      socket.on("close", () => {
        sockets.delete(socket);
        if (links.delete(link)) link.forEach((end) => end.destroy());
      });
    }
    near.pipe(link[1]).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return Object.assign(relay, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut,
    /** The open connections still carry requests, but nothing comes back. */
    loseAnswers: () => links.forEach(([near, far]) => far.unpipe(near).resume()),
    /** The open connections carry nothing more, not even the news that one end has closed. */
    fallSilent() {
      for (const link of links) link.forEach((end) => end.unpipe().resume());
      links.clear();
    },
    stop() {
      server.close();
      cut();
    },
  });
}
