import { readConfig, StartupError } from "./config.ts";
import { StoreError } from "./operations/refusals.ts";
import { serve } from "./startup/serve.ts";

try {
  await serve(readConfig(process.env));
} catch (error) {
  if (!(error instanceof StartupError || error instanceof StoreError)) throw error;
  console.error(error.message);
  process.exit(1);
}
