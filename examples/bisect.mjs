// Joins a guessing race and halves what is left with every guess, round after round.
//   node bisect.mjs http://localhost:3000 CODE
import { connect } from "numberhall/client";

const [url, code] = process.argv.slice(2);
if (!url || !code) throw new Error("Give the server's address and a room's code.");
const client = connect(url);
const joined = await client.request("room:join", { code, name: "Bisector", bot: true });
if (!joined.ok) throw new Error(joined.error.message);
console.log(`Joined ${joined.room.code}. Ctrl-C stops.`);

for (;;) {
  const room = await client.until(
    (room) =>
      room.game === "guess" && room.phase === "playing" && room.round?.standing?.status === "guessing",
  );
  if (room.game !== "guess" || !room.round) continue;

  // A decimal race is halved in whole tenths, hundredths or thousandths, which keeps it exact.
  const scale = 10 ** (room.round.places ?? 0);
  let [low, high] = [Math.round(room.round.min * scale), Math.round(room.round.max * scale)];
  for (const { value, feedback } of room.round.guesses) {
    if (feedback === "low") low = Math.round(value * scale) + 1;
    if (feedback === "high") high = Math.round(value * scale) - 1;
  }
  const guess = Math.floor((low + high) / 2) / scale;
  const answer = await client.move(guess);
  if (answer.ok && "feedback" in answer.result) console.log(`${guess} is ${answer.result.feedback}`);
  // A round can end while a guess is on its way.
  else if (!answer.ok && answer.error.code !== "wrong_phase") throw new Error(answer.error.message);
}
