// Who learns what, in every kind of room and every game, judged from all that a real server sends them.

import { exercisesFor, GAME_NAMES, type GameName } from "@numberhall/rules";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { factsLearnt, type Fact, type Truth } from "../testing/audiences/facts.ts";
import { TESTED_GAMES } from "../testing/audiences/games.ts";
import { fetchEverything, type Leads } from "../testing/audiences/observer.ts";
import { GUESTS, playRound, ROSTER, SCENES, schoolOn, variantsOf } from "../testing/audiences/scenes.ts";
import { autoTopicOf, telltalesIn, type Scene, type School } from "../testing/audiences/scenes.ts";
import { ok, startSite } from "../testing/site.ts";
import { RequestAllowance } from "./limits.ts";

const OPEN: Fact[] = ["guests", "code", "leaders", "places", "means", "moves", "replays"];
const TEACHER: Fact[] = [...OPEN, "roster", "results"];
const PUPIL: Fact[] = ["roster", "code", "leaders"];
const IN_OPEN_ROOM = { host: [...OPEN, "results"] as Fact[], guest: OPEN, screen: OPEN };

/** All that each role may learn. An outsider is a stranger, a removed pupil, an old card's holder, or anyone over HTTP. */
const TABLE: Record<keyof typeof SCENES, Record<string, Fact[]>> = {
  "a listed room": { ...IN_OPEN_ROOM, outsider: ["guests", "replays"] },
  "an unlisted room": { ...IN_OPEN_ROOM, outsider: ["replays"] },
  "a Classroom room": { ...IN_OPEN_ROOM, outsider: ["replays"] },
  "a room of strangers": { guest: OPEN, outsider: ["guests", "replays"] },
  // Friends may ask for each other's head-to-head records, and their wins reach the public boards.
  "a room of friends": { host: [...OPEN, "results"], guest: [...OPEN, "results"], outsider: ["guests"] },
  "a lesson": {
    teacher: TEACHER,
    "second teacher": TEACHER,
    "stand-in host": PUPIL,
    pupil: PUPIL,
    screen: PUPIL,
    outsider: [],
  },
  "a lesson at each pupil's level": {
    teacher: [...TEACHER, "levels"],
    "second teacher": [...TEACHER, "levels"],
    "stand-in host": PUPIL,
    pupil: PUPIL,
    screen: PUPIL,
    outsider: [],
  },
  homework: {
    teacher: ["roster", "leaders", "places", "replays", "results"],
    pupil: PUPIL,
    classmate: ["roster", "leaders"],
    outsider: [],
  },
  "a room that was kept as a class": {
    teacher: TEACHER,
    pupil: [...PUPIL, "guests"],
    guest: ["guests", "code", "leaders"],
    screen: ["guests", "code", "leaders"],
    outsider: [],
  },
};

/** Unless these do learn this much in every game, the test has gone blind. */
const AT_LEAST: Partial<typeof TABLE> = {
  "a listed room": { guest: ["guests", "code", "leaders", "places"], outsider: ["guests", "replays"] },
  "a lesson": {
    teacher: ["roster", "code", "leaders", "places", "replays", "results"],
    pupil: PUPIL,
  },
  "a lesson at each pupil's level": { teacher: ["levels", "replays", "results"], pupil: PUPIL },
  homework: { teacher: ["places", "results"], classmate: ["roster", "leaders"] },
};

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  // Nobody here plays at a person's pace.
  vi.spyOn(RequestAllowance.prototype, "take").mockReturnValue(true);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** Plays a round with each of the settings, or else the one that the room has dealt by itself. */
async function play({ host, runner, players, topic }: Scene, game: GameName, variants: object[]) {
  const [{ code }, people] = [host.room, [...new Set([...players, host])]];
  const followOthers = () =>
    Promise.all(
      players.map((each, index) => each.ask("room:sync", { code, follow: players.at(index - 3)?.id })),
    );
  const rounds: Truth["rounds"][number][] = [];
  for (const settings of runner && !topic ? variants : [{}]) {
    const rules = { game, settings: { ...settings, countdownSeconds: 0 }, keepMatch: true };
    if (runner && !topic) await ok(runner.ask("room:configure", { code, ...rules }));
    const { number, replayId } = (await playRound(runner ?? host, people, followOthers)).round;
    await followOthers();
    const { round } = host.room;
    rounds.push({ number, replayId, boardOf: (id) => TESTED_GAMES[game].boardOf(round, id) });
  }
  // A class is told more about its teams once the match is over.
  if (runner) await ok(runner.ask("room:end-match", { code }));
  return rounds;
}

/** What each person learnt, once they have asked for all that they can think of. */
async function question(school: School, scene: Scene, rounds: Truth["rounds"]) {
  const [{ url, pupils, stranger, removed, replaced }, { host, runner, groupId }] = [school, scene];
  const [{ code }, pupilIds] = [host.room, pupils.map(({ id }) => id)];
  const roles = { ...scene.roles, outsider: [stranger, removed, replaced] };
  const leadsFor = (id: string): Leads => ({
    code,
    groupId: groupId ?? school.id,
    playerId: pupilIds.findLast((other) => other !== id),
    rounds,
  });
  // A screen has its owner's token, so it could ask as them. What counts is what it is sent as a screen.
  const { screen: screens = [], ...askers } = roles as Scene["roles"];
  await Promise.all(
    Object.values(askers).flatMap((all) => all.map((each) => each.askEverything(leadsFor(each.id)))),
  );
  for (const screen of screens) await ok(screen.ask("room:sync", { code, follow: pupilIds[0] }));
  if (groupId)
    for (const each of roles.outsider)
      for (const as of ["player", "spectator", "screen"])
        await each.ask("room:join", { code, name: "Sly", as });

  if (runner && runner !== host) await ok(host.ask("room:host", { code, playerId: host.id }));
  const exported = runner && (await ok(host.ask("room:export", { code, format: "json" })));
  const results = exported ? JSON.parse(exported.content).rows : [];
  const telltales = scene.topic && (await telltalesIn(school));
  const truth = { code, roster: ROSTER, guests: GUESTS, pupilIds, results, rounds, telltales };
  const learnt = Object.entries(roles).flatMap(([role, all]) =>
    all.map(({ id, received }) => {
      const isNobody = role === "screen" || role === "outsider";
      return { role, facts: factsLearnt(received, isNobody ? "" : id, truth) };
    }),
  );
  const fetched = await fetchEverything(url, leadsFor(""), [
    ...pupilIds,
    ...school.guests.map(({ id }) => id),
  ]);
  return [...learnt, { role: "outsider", facts: factsLearnt(fetched, "", truth) }];
}

test("every registered game can be played here", () => {
  expect(Object.keys(TESTED_GAMES).sort()).toEqual(GAME_NAMES.toSorted());
});

test.each(Object.keys(TABLE) as (keyof typeof TABLE)[])(
  "in %s, nobody learns more than their role allows",
  async (kind) => {
    const school = await schoolOn(await startSite({ ADDRESS_UNKNOWN_CODES_PER_MINUTE: "100000" }));
    const { teacher, colleague, pupils, guests, stranger, removed, replaced } = school;
    // Until they are told, the last two are still pupils.
    for (const each of [removed, replaced])
      await expect.poll(() => each.received.map(({ name }) => name)).toContain("group:closed");
    const games = GAME_NAMES.filter((game) =>
      kind === "homework"
        ? exercisesFor("alone").some((each) => each.game === game)
        : kind !== "a lesson at each pupil's level" || autoTopicOf(game),
    );
    let wereMeansSeen = false;
    for (const game of games) {
      for (const each of [teacher, colleague, ...pupils, ...guests, stranger, removed, replaced]) {
        if (each.room) await ok(each.ask("room:unwatch", { code: each.room.code }));
        each.received = [];
      }
      const scene: Scene = await SCENES[kind](school, game);
      // The games hide the most in a lesson, so that has every variant.
      const variants = variantsOf(game).slice(kind === "a lesson" ? 0 : -1);
      const learnt = await question(school, scene, await play(scene, game, variants));
      const leaks = learnt.flatMap(({ role, facts }) =>
        [...facts].flatMap(([fact, source]) =>
          TABLE[kind][role].includes(fact) ? [] : [`In ${game}, the ${role} learnt ${fact} from ${source}`],
        ),
      );
      expect.soft(leaks).toEqual([]);
      wereMeansSeen ||= learnt.some(({ facts }) => facts.has("means"));
      for (const [role, least] of Object.entries(AT_LEAST[kind] ?? {})) {
        const known = learnt.flatMap((each) => (each.role === role ? [...each.facts.keys()] : []));
        expect.soft(known, `the ${role} in ${game}`).toEqual(expect.arrayContaining(least));
      }
    }
    // In Clues every table may tie for first, so the teacher shows this over all of the games.
    if (kind === "a lesson") expect(wereMeansSeen).toBe(true);
  },
  180_000,
);
