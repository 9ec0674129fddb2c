import { readConfig, StartupError } from "./config.ts";
import { serve } from "./operations/serve.ts";
import { StoreError } from "./store/store.ts";

try {
  await serve(readConfig(process.env));
} catch (error) {
  if (!(error instanceof StartupError || error instanceof StoreError)) throw error;
  console.error(error.message);
  process.exit(1);
}
