// Joins a game of Sum-15 and never loses under the usual rule, round after round.
//   node sum15.mjs http://localhost:3000 CODE
import { randomInt } from "node:crypto";
import { connect } from "numberhall/client";
import { choosePick } from "numberhall/rules";

const [url, code] = process.argv.slice(2);
if (!url || !code) throw new Error("Give the server's address and a room's code.");
const client = connect(url);
const joined = await client.request("room:join", { code, name: "Minimax", bot: true });
if (!joined.ok) throw new Error(joined.error.message);
console.log(`Joined ${joined.room.code}. Ctrl-C stops.`);

for (;;) {
  const room = await client.until(
    (room) => room.game === "sum15" && room.phase === "playing" && room.round?.turn === room.you.id,
  );
  if (room.game !== "sum15" || !room.round) continue;

  const { dealt, tiles, rule, picks } = room.round;
  const pick = choosePick(dealt ?? tiles ?? rule, picks, "perfect", (below) => randomInt(below));
  const answer = await client.move(pick);
  if (answer.ok) console.log(`Picked ${pick}`);
  // A round can end while a pick is on its way.
  else if (answer.error.code !== "wrong_phase") throw new Error(answer.error.message);
}
