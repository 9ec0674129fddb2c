import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { t } from "@numberhall/messages";
import proxyAddr from "proxy-addr";
import { StartupError, type Config } from "../config.ts";
import { openServices, type Services } from "../services.ts";
import type { Monitor } from "../operations/monitor.ts";
import { openStore } from "../maintenance/open.ts";
import { chooseZoneForServer } from "../maintenance/time-zone.ts";
import { networkUrls, urlFor } from "../http/addresses.ts";
import { acceptBasePath, createApp } from "../http/app.ts";
import { releaseOf } from "../http/page.ts";
import { SocketServer } from "../socket/server.ts";

export interface RunningServer {
  /** For a browser on this machine. */
  readonly url: string;
  readonly networkUrls: readonly string[];
  readonly services: Services;
  connections(): number;
  /** Finishes accepted work, then ends every connection in a way that makes clients come back. */
  stop(): Promise<void>;
}

async function listen(http: Server, { port, host }: Config): Promise<number> {
  try {
    // A whole school arrives at once.
    await once(http.listen({ port, host, backlog: 4_096 }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new StartupError(t("operator.server.portInUse", { port }));
    if (code === "EACCES") throw new StartupError(t("operator.server.portForbidden", { port }));
    const cause = code ?? (error as Error).message;
    throw new StartupError(
      host === undefined
        ? t("operator.server.cannotListen", { cause })
        : t("operator.server.cannotListenOn", { host, cause }),
    );
  }
}

export async function startServer(config: Config, monitor: Monitor): Promise<RunningServer> {
  const store = await openStore(config, true);
  const trust = proxyAddr.compile(config.trustProxy);
  const sockets = new SocketServer(config, trust);
  const release = await releaseOf(config);
  const services = await chooseZoneForServer(store, config)
    .then(() => openServices(store, monitor, { broadcast: sockets.broadcast }))
    .catch(async (error: unknown) => {
      await store.close();
      throw error;
    });
  let stopping: Promise<void> | undefined;
  const http = createServer(createApp(services, config, trust, () => stopping !== undefined, release));
  sockets.attach(http, services, release);
  acceptBasePath(http, config);

  const shutDown = async (): Promise<void> => {
    await services.stop();
    sockets.close();
    await new Promise((resolve) => setImmediate(resolve));
    http.closeAllConnections();
    await store.close();
  };
  const stop = (): Promise<void> => (stopping ??= shutDown());

  const port = await listen(http, config).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const { host } = config;
  const everywhere = host === undefined || host === "0.0.0.0" || host === "::";
  return {
    url: urlFor(everywhere ? "localhost" : host, port),
    networkUrls: networkUrls(host, port),
    services,
    connections: () => sockets.count,
    stop,
  };
}
