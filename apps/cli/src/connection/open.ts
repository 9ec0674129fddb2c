import { Client, connect } from "@numberhall/client";
import { t } from "@numberhall/messages";
import { PROTOCOL_VERSION } from "@numberhall/protocol";
import { openLocalServer, type Config } from "@numberhall/server";
import { refusalText, UserError } from "../terminal/errors.ts";

export interface Connection {
  readonly client: Client;
  close(): Promise<void>;
}

/** A request fails sooner than the client's default, because a person is waiting at a prompt. */
const PATIENCE_MS = 15_000;
const CONNECT_TIMEOUT_MS = 6_000;

async function openRemote(site: string, token: string | undefined): Promise<Connection> {
  // Socket.IO's polling calls `url.parse`, and newer Nodes would warn of it in the middle of a game.
  process.noDeprecation = true;
  const client = connect(site, { token, patienceMs: PATIENCE_MS });
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, CONNECT_TIMEOUT_MS);
    client.on("status", () => {
      clearTimeout(timer);
      resolve();
    });
  });
  const { identity, refusal } = client;
  if (identity?.protocol === PROTOCOL_VERSION)
    return { client, close: () => Promise.resolve(client.close()) };
  client.close();
  if (identity) throw new UserError(t("terminal.connection.otherProtocol", { site }));
  if (refusal) throw new UserError(refusalText(refusal));
  throw new UserError(t("terminal.connection.unreachable", { site }));
}

async function openLocal(config: Config, token: string | undefined): Promise<Connection> {
  const server = await openLocalServer(config, token);
  const client = new Client(() => server.wire, { token, patienceMs: PATIENCE_MS });
  return {
    client,
    async close() {
      client.close();
      await server.close();
    },
  };
}

/** Connects to the server at `site`. Without one, the game runs in this process, on the configured store. */
export function openConnection(
  site: string | undefined,
  config: Config,
  token?: string,
): Promise<Connection> {
  return site === undefined ? openLocal(config, token) : openRemote(site, token);
}
