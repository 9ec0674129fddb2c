import type { Config } from "../config.ts";
import type { Players } from "../players/players.ts";
import { openServices } from "../services.ts";
import { openStore } from "../store/open.ts";
import { createLogger } from "./logging.ts";
import { Monitor } from "./monitor.ts";

/** For an operator's command that changes a player. It takes no lock, so it works beside a running server. */
export async function withPlayers<T>(config: Config, work: (players: Players) => Promise<T>): Promise<T> {
  const store = await openStore(config, false);
  try {
    const services = await openServices(store, new Monitor(createLogger("error")));
    return await work(services.players).finally(() => services.stop());
  } finally {
    await store.close();
  }
}
