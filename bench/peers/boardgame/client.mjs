import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { race } from "./game.mjs";

/** @type {import("../../load/player.ts").Enter} */
export async function enter({ url, code, name, seat, size, onSight }) {
  const lobby = new LobbyClient({ server: url });
  const matchID = code ?? (await lobby.createMatch("race", { numPlayers: size })).matchID;
  const playerID = String(seat);
  const { playerCredentials } = await lobby.joinMatch("race", matchID, { playerID, playerName: name });
  const client = Client({
    game: race,
    multiplayer: SocketIO({ server: url, socketOpts: { transports: ["websocket"], forceNew: true } }),
    matchID,
    playerID,
    credentials: playerCredentials,
    debug: false,
  });

  // It has no acknowledgements: the answer is the first state that shows the move. A refusal shows as no answer.
  const waiting = [];
  const until = (shown, done) => waiting.push({ shown, done });
  client.subscribe((state) => {
    if (!state) return;
    const { G } = state;
    if (onSight) G.racers.forEach(({ attempts }, rival) => onSight(String(rival), G.round, attempts));
    while (waiting[0]?.shown(G)) waiting.shift().done(null);
  });
  await new Promise((resolve) => {
    until(() => true, resolve);
    client.start();
  });
  return {
    id: playerID,
    code: matchID,
    start(done) {
      const { round } = client.getState().G;
      until((G) => G.round > round, done);
      client.moves.start();
    },
    move(round, value, done) {
      until((G) => G.round === round && G.own.guesses.includes(value), done);
      client.moves.guess({ round, value });
    },
  };
}
