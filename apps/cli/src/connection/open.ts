import { connect, type Client } from "@numberhall/client";
import { PROTOCOL_VERSION } from "@numberhall/protocol";
import type { Config } from "@numberhall/server/config.ts";
import { Mistake } from "../mistake.ts";

export interface Connection {
  readonly client: Client;
  close(): Promise<void>;
}

/** Someone at a prompt should hear of an outage sooner than a page in a pocket. */
const PATIENCE_MS = 15_000;
const WELCOME_MS = 6_000;

async function openRemote(site: string, token: string | undefined): Promise<Connection> {
  // Socket.IO's polling calls `url.parse`, and newer Nodes would warn of it in the middle of a game.
  process.noDeprecation = true;
  const client = connect(site, { token, patienceMs: PATIENCE_MS });
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, WELCOME_MS);
    client.on("status", () => {
      clearTimeout(timer);
      resolve();
    });
  });
  const { identity, problem } = client;
  if (identity?.protocol === PROTOCOL_VERSION)
    return { client, close: () => Promise.resolve(client.close()) };
  client.close();
  if (identity)
    throw new Mistake(`${site} speaks another version of the protocol. Upgrade whichever is older.`);
  throw new Mistake(
    problem ?? `Cannot reach Numberhall at ${site}. Check the address, and that the server is running.`,
  );
}

/** To the server at `site`, or with none, straight to the store. */
export async function openConnection(
  site: string | undefined,
  config: Config,
  token?: string,
): Promise<Connection> {
  if (site !== undefined) return openRemote(site, token);
  const { openLocal } = await import("./local.ts");
  return openLocal(config, { token, patienceMs: PATIENCE_MS });
}
