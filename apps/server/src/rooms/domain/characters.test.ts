import { CHARACTERS } from "@numberhall/rules";
import { expect, test } from "vitest";
import { readRoom } from "./stored.ts";
import { evening } from "./testing/evening.ts";

const crowd = (count: number) => Array.from({ length: count }, (_, index) => `p${index}`);
const charactersIn = (room) => room.view().players.map(({ character }) => character);
const own = (room, id) => room.view(id).you.character;

test("everyone is dealt a different character while any is free, and then each is shared as little as it can be", () => {
  const room = evening(crowd(CHARACTERS.length));
  expect(charactersIn(room).sort()).toEqual([...CHARACTERS].sort());
  for (const id of crowd(2 * CHARACTERS.length).slice(CHARACTERS.length)) room.join(id);
  expect(charactersIn(room).sort()).toEqual([...CHARACTERS, ...CHARACTERS].sort());
  room.must("p1", "room:character", { character: own(room, "p0") });
  expect(own(room, "p1")).toBe(own(room, "p0"));
});

test("a player can change to a free character, which frees their own, and not to a taken one", () => {
  const room = evening(["ann", "bob"]);
  const dealt = own(room, "ann");
  const free = CHARACTERS.find((each) => !charactersIn(room).includes(each));
  expect(room.ask("bob", "room:character", { character: dealt })).toBe("invalid_request");
  room.must("ann", "room:character", { character: free });
  room.must("bob", "room:character", { character: dealt });
  expect(charactersIn(room)).toEqual([free, dealt]);
  room.must("ann", "room:join", { as: "spectator" });
  expect(own(room, "ann")).toBe(free);
});

test("bots and scripts are robots, and cannot pass for people", () => {
  const room = evening(["ann"]);
  room.must("ann", "room:add-bot");
  room.join("script", { bot: true });
  expect(room.ask("script", "room:character", { character: "mushroom" })).toBe("invalid_request");
  expect(charactersIn(room).slice(1)).toEqual(["robot", "robot"]);
});

test("someone who leaves keeps their character in the standings and on their return, until the match is put away", () => {
  const room = evening(["ann", "bob"], { options: { rounds: 3, advance: "host" } });
  const character = CHARACTERS.find((each) => !charactersIn(room).includes(each));
  room.must("bob", "room:character", { character });
  room.must("ann", "round:start");
  room.solve("bob");
  room.solve("ann");
  room.must("bob", "room:leave");
  expect(room.view().match.standings).toContainEqual(expect.objectContaining({ playerId: "bob", character }));
  expect(room.ask("ann", "room:character", { character })).toBe("invalid_request");
  room.suppose(() => {
    room.join("bob");
    expect(own(room, "bob")).toBe(character);
  });
  room.must("ann", "room:lobby");
  room.must("ann", "room:character", { character });
  room.join("bob");
  expect(own(room, "bob")).not.toBe(character);
});

test("a generated name never names another player's character", () => {
  const room = evening(crowd(35), { options: { names: "generated" } });
  const pictured = room
    .view()
    .players.map(({ name, character }) => [name.split(" ")[1].toLowerCase(), character])
    .filter(([animal]) => CHARACTERS.includes(animal));
  expect(pictured.length).toBeGreaterThan(10);
  for (const [animal, character] of pictured) expect(character).toBe(animal);
});

test("a room's characters survive being stored", () => {
  const { state } = evening(crowd(3));
  const stored = readRoom(JSON.parse(JSON.stringify(state)));
  expect(stored.members.map(({ character }) => character)).toEqual(
    state.members.map(({ character }) => character),
  );
  expect(CHARACTERS).toContain(stored.members[0].character);
});
