import type { Config } from "../config.ts";
import { openServices, type Services } from "../services.ts";
import { openStore } from "../store/open.ts";
import { createLogger } from "./logging.ts";
import { Monitor } from "./monitor.ts";

/** For an operator's command that changes a player, a room or a list. It takes no lock, so it works beside a running server. */
export async function withServices<T>(config: Config, work: (services: Services) => Promise<T>): Promise<T> {
  const store = await openStore(config, false);
  try {
    const services = await openServices(store, new Monitor(createLogger("error")), config);
    return await work(services).finally(() => services.stop());
  } finally {
    await store.close();
  }
}
