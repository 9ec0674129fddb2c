import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { race } from "./game.mjs";

// `port` goes straight to `listen`, which is the only way to keep it on loopback.
await Server({ games: [race], origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(process.env.PORT), host: process.env.HOST },
});
