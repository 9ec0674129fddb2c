import { roundsOf } from "@numberhall/rules";
import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

test("every finish of an exercise says what it practised, also after the host has changed the clock", () => {
  const { value: rounds } = roundsOf(["estimate/decimals/2", "estimate/fractions/4"], "together") as any;
  const [lesson, options] = [
    { id: "1", rounds },
    { rounds: 2, advance: "host" },
  ];
  const room = evening(["ana", "ben"], { game: "estimate", settings: rounds[0].settings, options, lesson });
  room.must("ana", "room:configure", { settings: { ...rounds[0].settings, questionSeconds: 77 } });
  for (const _ of rounds) {
    room.must("ana", "round:start");
    expect(room.view().settings).toMatchObject({ questionSeconds: 77 });
    room.must("ana", "round:end");
  }
  room.must("ana", "room:configure", { settings: { level: 1 } });
  room.must("ana", "round:start");
  room.must("ana", "round:end");
  room.pass(0);
  const [decimals, fractions] = [
    { topic: "decimals", level: 2 },
    { topic: "fractions", level: 4 },
  ];
  const kept = room.recorded.filter((each) => "replay" in each);
  expect(kept.map(({ players }) => players.map(({ practised }) => practised))).toEqual([
    [decimals, decimals],
    [fractions, fractions],
    [undefined, undefined],
  ]);
});
