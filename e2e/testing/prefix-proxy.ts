import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { LAN_HOST } from "./browser.ts";

/** Serves a site under a base path, over HTTP alone, as a strict school network would. */
export async function startPrefixProxy(prefix: string) {
  let target = "";
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url!.startsWith(`${prefix}/`)) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(target + incoming.url!.slice(prefix.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  server.on("upgrade", (_request, socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://${LAN_HOST}:${(server.address() as AddressInfo).port}${prefix}`,
    forwardTo: (url: string) => void (target = url),
    close: () => server.close().closeAllConnections(),
  };
}
