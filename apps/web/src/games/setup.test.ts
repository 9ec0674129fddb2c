import { gameNamed } from "@numberhall/rules";
import { describe, expect, test, vi } from "vitest";
import { PACES } from "./mode.ts";
import { GAME_LIST } from "./registry.ts";
import { classroomChange, modeAmong, paceOf, settingsAfter, settingsFor, soloSettings } from "./setup.ts";

// The catalogues are made by the build, and settings have no words.
vi.mock("../app/language.svelte.ts", () => ({}));

const byGame = Object.fromEntries(
  await Promise.all(GAME_LIST.map(async ({ name }) => [name, (await import(`./${name}/modes.ts`)).MODES])),
);
const modes = Object.values(byGame).flat();
const named = (name: string) => modes.find((mode) => mode.name === name);
const PEOPLE = [
  { id: "ana", kind: "person" },
  { id: "ben", kind: "person" },
];

/** The settings as a room of two people shows them, once the server has read them. */
function shown({ game }, settings: object) {
  const { parseSettings, match } = gameNamed(game);
  const parsed = parseSettings(JSON.parse(JSON.stringify(settings)));
  if (!parsed.ok) throw new Error(parsed.error.message);
  return match.pairs?.settingsFor(parsed.value, PEOPLE, false) ?? parsed.value;
}

function switched(from, settings: object, to, classroom = false) {
  const room = { game: from.game, settings: shown(from, settings), options: { classroom } };
  return shown(to, settingsAfter(room, from, to));
}

describe.each(modes.map((mode) => [mode.name, mode]))("%s", (_name, mode) => {
  const paces = PACES.filter((pace) => mode.paces[pace]);

  test("is read back from its settings, with its pace, among friends and in a class", () => {
    for (const pace of paces)
      for (const classroom of [false, true]) {
        const settings = shown(mode, settingsFor(mode, classroom, pace));
        expect([modeAmong(byGame[mode.game], settings).name, paceOf(mode, settings)]).toEqual([
          mode.name,
          pace,
        ]);
      }
  });

  test("keeps its pace on the way to any other mode that has it", () => {
    for (const pace of paces)
      for (const to of modes) {
        const settings = switched(mode, settingsFor(mode, false, pace), to);
        expect([modeAmong(byGame[to.game], settings).name, paceOf(to, settings)]).toEqual([
          to.name,
          to.paces[pace] ? pace : "normal",
        ]);
      }
  });

  test("slows down for a class and back, unless the host chose a pace", () => {
    const toggled = (settings: object, on: boolean) => {
      const before = shown(mode, settings);
      return { ...before, ...classroomChange(mode, before, on) };
    };
    expect(paceOf(mode, toggled(settingsFor(mode, false), true))).toBe("relaxed");
    expect(paceOf(mode, toggled(settingsFor(mode, true), false))).toBe("normal");
    expect(paceOf(mode, toggled(settingsFor(mode, false, "quick"), true))).toBe("quick");
  });
});

test("every level that is played alone is one that the rules keep a best for", () => {
  for (const mode of modes.filter(({ solo }) => solo))
    for (const level of mode.solo.levels)
      for (const extra of [undefined, mode.solo.extra]) {
        const settings = shown(mode, soloSettings(mode, level, extra));
        expect(gameNamed(mode.game).match.levelOf(settings, level.bot)).toBe(level.value);
      }
});

test("clocks that a script set are no pace, and outlast Classroom and another mode of the game", () => {
  const [race, own] = [named("race"), { roundSeconds: 77, lastCallSeconds: 5, countdownSeconds: 9 }];
  const settings = shown(race, own);
  expect(paceOf(race, settings)).toBeUndefined();
  expect({ ...settings, ...classroomChange(race, settings, true) }).toMatchObject(own);
  expect(switched(race, own, named("lie"))).toMatchObject(own);
  expect(switched(race, { roundSeconds: 3000 }, named("sprint"))).toMatchObject({ roundSeconds: 90 });
});

test("the room that a class opens is at the relaxed pace", () => {
  const [{ classroom }] = GAME_LIST;
  expect(paceOf(named("race"), shown(named("race"), classroom.on.settings))).toBe("relaxed");
});
