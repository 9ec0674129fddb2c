import { expect, test } from "vitest";
import { entrant } from "../testing/play.ts";
import { pastsAfter, seat } from "./seating.ts";

/** Seats round after round. Each call names the players who are here, and whoever then wins. */
function table(rule) {
  let pasts = {};
  return (players, winner?) => {
    const seating = seat(rule, players.map(entrant), new Map(), pasts, true);
    pasts = pastsAfter(pasts, true, seating, winner ? [{ playerId: winner, outcome: "won", moves: 3 }] : []);
    return [seating.pairs[0].map(({ id }) => id).join(" v "), seating.line?.slice(2).join()];
  };
}

test("the winner stays, the loser goes to the back, and after a draw whoever sat longer gives way", () => {
  const [next, four] = [table("winner"), ["ana", "ben", "cy", "dee"]];
  expect(next(four, "ana")).toEqual(["ben v ana", "cy,dee"]);
  expect(next(four)).toEqual(["cy v ana", "dee,ben"]);
  expect(next([...four, "eve"], "dee")).toEqual(["dee v cy", "ben,ana,eve"]);
  expect(next(["ana", "cy", "dee", "eve"], "dee")).toEqual(["ana v dee", "eve,cy"]);
});

test("against the computer the person starts, and rematches alternate", () => {
  const next = table("one");
  const rounds = [1, 2, 3, 4].map(() => next(["max:perfect", "ana"])[0]);
  expect(rounds).toEqual(["ana v max", "max v ana", "ana v max", "max v ana"]);
});
