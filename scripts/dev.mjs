import { watch } from "node:fs";
import { networkInterfaces } from "node:os";
import { install } from "./workspace/install.mjs";
import { compileMessages } from "./workspace/messages.mjs";
import { freePort, giveUp, launch, messageOf, stop, tool } from "./workspace/processes.mjs";
import { ROOT } from "./workspace/root.mjs";

await install().catch(giveUp);
// The server and Vite each reload when the compiled messages change.
watch(`${ROOT}/packages/messages`, { persistent: false }, () => {
  compileMessages().catch((error) => console.error(messageOf(error)));
});

const pagePort = process.env.PORT || "3000";
const pageHost = process.env.HOST || "0.0.0.0";
const serverPort = String(await freePort());
const lan = Object.values(networkInterfaces())
  .flat()
  .find((entry) => entry?.family === "IPv4" && !entry.internal);
const reachableHost = pageHost === "0.0.0.0" ? (lan?.address ?? "localhost") : pageHost;
// Invite links must lead to Vite, which has the page, and not to the server behind it.
const publicUrl = process.env.PUBLIC_URL || `http://${reachableHost}:${pagePort}`;

const children = [
  {
    ...tool("tsx", ["watch", "--clear-screen=false", "apps/server/src/main.ts"]),
    env: { PORT: serverPort, HOST: "127.0.0.1", PUBLIC_URL: publicUrl },
  },
  {
    ...tool("vite", ["--host", pageHost, "--port", pagePort, "--strictPort", "--no-clearScreen"], "apps/web"),
    env: { NUMBERHALL_BACKEND: `http://127.0.0.1:${serverPort}` },
  },
].map((command) => launch(command, { stdio: ["pipe", "inherit", "inherit"] }));

/** @type {Promise<number>} */
const firstToEnd = new Promise((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve(0));
  for (const child of children) child.on("exit", (code) => resolve(code ?? 1));
});
process.exitCode = await firstToEnd;
await Promise.all(children.map((child) => stop(child)));
