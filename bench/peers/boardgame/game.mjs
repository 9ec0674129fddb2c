import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { drawSecret, judge } from "../race.mjs";

function start({ G, ctx, playerID }) {
  if (playerID !== "0" || G.racers.some(({ status }) => status === "guessing")) return INVALID_MOVE;
  G.round++;
  G.secret = drawSecret();
  for (let seat = 0; seat < ctx.numPlayers; seat++) {
    G.racers[seat] = { attempts: 0, status: "guessing" };
    G.players[seat] = { guesses: [], last: null };
  }
}

function guess({ G, playerID }, move) {
  const [racer, own] = [G.racers[playerID], G.players[playerID]];
  const judged = judge(
    { round: G.round, secret: G.secret, status: racer.status, guesses: own.guesses },
    move,
  );
  if (judged.error) return INVALID_MOVE;
  racer.attempts = own.guesses.push(move.value);
  racer.status = judged.status;
  own.last = judged.result;
}

/** Only the server knows the secret, everyone moves at once, and a guess is private. */
const ON_SERVER = { client: false, ignoreStaleStateID: true, redact: true };

export const race = {
  name: "race",
  setup: () => ({ round: 0, secret: 0, racers: [], players: {} }),
  playerView: ({ G, playerID }) => ({ round: G.round, racers: G.racers, own: G.players[playerID] }),
  turn: { activePlayers: ActivePlayers.ALL },
  // A guess cannot be taken back, and the undo stack would otherwise hold every earlier state.
  disableUndo: true,
  moves: { start: { move: start, ...ON_SERVER }, guess: { move: guess, ...ON_SERVER } },
};
