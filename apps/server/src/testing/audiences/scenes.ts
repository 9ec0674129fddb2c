// A class and its neighbours, and each kind of room that they can meet in.

import {
  DAY_MS,
  exerciseAt,
  exercisesFor,
  gameNamed,
  LEVELS,
  seededRandom,
  TOPICS,
  type GameName,
  type Topic,
} from "@numberhall/rules";
import { vi } from "vitest";
import { ok, type startSite } from "../site.ts";
import { TESTED_GAMES } from "./games.ts";
import { Observer } from "./observer.ts";
import { setLevel } from "../groups.ts";
import { levelsOf } from "../../groups/topics.ts";

/** The last pupil came by the class's link, and the others have cards. */
export const ROSTER = ["Aoife", "Bashir", "Chidi", "Dagny", "Eitan", "Farah", "Goran", "Hinata", "Ilse"].map(
  (name) => `${name} Roster`,
);
export const GUESTS = ["Gwen Guest", "Gus Guest"];
/** A round that only its clock would end is stopped after this many moves each. */
const MOST_MOVES = 24;

/** The pupils are spread over the levels above the first, at which an `auto` round is planned. */
const levelOf = (index: number) => 2 + (index % 4);

export async function schoolOn(site: Awaited<ReturnType<typeof startSite>>) {
  const { url } = site;
  const [teacher, colleague, linked, stranger, ...guests] = await Promise.all(
    Array.from({ length: 4 + GUESTS.length }, () => Observer.connect(url)),
  );
  const made = await ok(teacher.ask("group:create", { name: "4B", kind: "class", playerName: "Ms Rao" }));
  const { id, code } = made.group;
  await ok(colleague.ask("group:own", { id, key: made.ownerKey, name: "Mr Li" }));
  await ok(linked.ask("group:join", { code, name: "Lin" }));
  await ok(teacher.ask("group:rename", { id, playerId: linked.id, name: ROSTER.at(-1) }));
  const signIn = async (card) => {
    const { token } = await ok((await Observer.connect(url)).ask("group:sign-in", { code: card.code }));
    return Observer.connect(url, token);
  };
  const names = [...ROSTER.slice(0, -1), "Rex"];
  const { cards } = await ok(teacher.ask("group:add-pupils", { id, names }));
  const [removed, replaced] = await Promise.all([cards.at(-1), cards[0]].map(signIn));
  for (const each of [removed, replaced]) await ok(each.ask("group:watch", { id }));
  await ok(teacher.ask("group:remove", { id, playerId: removed.id }));
  const [card] = (await ok(teacher.ask("group:replace-cards", { id, playerIds: [replaced.id] }))).cards;
  const pupils = [...(await Promise.all([card, ...cards.slice(1, -1)].map(signIn))), linked];
  const spreadLevels = async () => {
    for (const [index, each] of pupils.entries()) await setLevel(site, id, each.id, levelOf(index));
  };
  const { groups } = site.services;
  return { url, groups, spreadLevels, id, teacher, colleague, pupils, guests, stranger, removed, replaced };
}

export type School = Awaited<ReturnType<typeof schoolOn>>;

export interface Scene {
  /** Whoever opened the room. What they are told is taken as the truth. */
  readonly host: Observer;
  /** Whoever chooses and starts the rounds, if someone does. */
  readonly runner?: Observer;
  readonly players: Observer[];
  /** Everyone who is watched, by role. */
  readonly roles: Record<string, Observer[]>;
  readonly groupId?: string;
  /** The topic that each pupil plays at their own level. */
  readonly topic?: Topic;
}

/** Exercises that differ only in their numbers show the same things to the same people. */
function wayOfPlaying({ variant, hints, places, tiles }: any) {
  return [variant, Boolean(hints), Boolean(places), Boolean(tiles), tiles === "dealt"].join();
}

/** An exercise for each way of playing a game, and every kind of party round that it has. */
export function variantsOf(game: GameName): object[] {
  const { party } = gameNamed(game).match;
  const exercises = exercisesFor("together").filter((each) => each.game === game);
  const ways = new Map(exercises.toReversed().map(({ together }) => [wayOfPlaying(together), together]));
  const drawn = party.map(
    (kind) => kind.plan(seededRandom(1), { players: 9, people: 9, company: "pupils" }).settings,
  );
  // A later question shows nobody anything that the second does not.
  const short = [...ways.values(), ...drawn].map((settings) =>
    "kinds" in settings || "questions" in settings ? { ...settings, questions: 2 } : settings,
  );
  return [...short, {}];
}

const LONG_MATCH = { rounds: 20, pairing: "all", advance: "host" };

async function open(host: Observer, game: GameName, { options = {}, ...rest }: any = {}) {
  const creation = { name: "Host", game, as: "spectator", options: { ...LONG_MATCH, ...options }, ...rest };
  return (await ok(host.ask("room:create", creation))).room.code;
}

/** A device knows a pupil with a card by the name on the class's list, and may well send that. */
function nameTyped({ pupils, guests }: School, who: Observer) {
  return GUESTS[guests.indexOf(who)] ?? ROSTER.slice(0, -1)[pupils.indexOf(who)] ?? "Lin";
}

async function seat(school: School, code: string, people: Observer[], as = "player") {
  for (const each of people) await ok(each.ask("room:join", { code, name: nameTyped(school, each), as }));
}

/** It has the token of someone who has a seat, as a second window of their browser does. */
async function screenOf({ url }: School, { token }: Observer, code: string) {
  const screen = await Observer.connect(url, token);
  await ok(screen.ask("room:join", { code, as: "screen" }));
  return screen;
}

function openRoom(options: object) {
  return async (school: School, game: GameName): Promise<Scene> => {
    const [host, guest] = school.guests;
    const code = await open(host, game, { options, name: GUESTS[0] });
    const players = [guest, ...school.pupils];
    await seat(school, code, players);
    const screen = await screenOf(school, host, code);
    return { host, runner: host, players, roles: { host: [host], guest: [guest], screen: [screen] } };
  };
}

async function lessonOf(school: School, game: GameName, lesson: string, options: object): Promise<Scene> {
  const { id, teacher, colleague, pupils } = school;
  const code = await open(teacher, game, { group: id, lesson });
  await ok(teacher.ask("room:configure", { code, options }));
  await seat(school, code, pupils);
  await seat(school, code, [colleague], "spectator");
  const [standIn, ...others] = pupils;
  await ok(teacher.ask("room:host", { code, playerId: standIn.id }));
  const roles = {
    teacher: [teacher],
    "second teacher": [colleague],
    "stand-in host": [standIn],
    pupil: others,
    screen: [await screenOf(school, teacher, code)],
  };
  return { host: teacher, runner: standIn, players: pupils, roles, groupId: id };
}

export function autoTopicOf(game: GameName) {
  return TOPICS.findLast((topic) => exerciseAt({ topic, level: 1 }).game === game);
}

/** What tells of each pupil's level: its number, before and after the round, and their questions and commitments. */
export async function telltalesIn({ pupils, groups, id }: School) {
  const ids = pupils.map((each) => each.id);
  const latest = await levelsOf(await groups.records.open(id), ids);
  const shown = ({ received }: Observer) =>
    JSON.stringify(received.map(({ name, body }) => name === "room" && [body.settings, body.round]));
  return new Map(
    pupils.map((each, index) => {
      const dealt = shown(each).match(/"(expression|commitment|salt)":"[^"]+"/g) ?? [];
      const levels = [levelOf(index), ...Object.values(latest.get(each.id))].filter((level) => level > 1);
      return [each.id, [...new Set([...levels.map((level) => `"level":${level}`), ...dealt])]];
    }),
  );
}

export const SCENES = {
  "a listed room": openRoom({ teams: 5 }),
  "an unlisted room": openRoom({ listed: false }),
  "a Classroom room": openRoom({ classroom: true, listed: false, reactions: false }),

  async "a room of strangers"(school, game) {
    const [[guest], [pupil]] = [school.guests, school.pupils];
    const { code } = await ok(guest.ask("room:find", { game }));
    await seat(school, code, [guest, pupil]);
    return { host: guest, players: [guest, pupil], roles: { guest: [guest] } };
  },

  async "a room of friends"(school, game) {
    const [host, guest] = school.guests;
    const creation = { name: "Otters", kind: "friends", playerName: GUESTS[0] };
    const { group } = await ok(host.ask("group:create", creation));
    const players = [guest, school.pupils.at(-1)];
    for (const each of players)
      await ok(each.ask("group:join", { code: group.code, name: nameTyped(school, each) }));
    await seat(school, await open(host, game, { group: group.id }), players);
    return { host, runner: host, players, roles: { host: [host], guest: [guest] }, groupId: group.id };
  },

  "a lesson": (school, game) => lessonOf(school, game, "halving", { ...LONG_MATCH, teams: 4 }),

  async "a lesson at each pupil's level"(school, game) {
    const [{ id, teacher }, topic] = [school, autoTopicOf(game)];
    await school.spreadLevels();
    const rounds = [`${topic}/auto`, `${topic}/auto`];
    const { lessons } = (await ok(teacher.ask("group:save-lesson", { id, title: game, rounds }))).group;
    const { id: lesson } = lessons.find(({ title }) => title === game);
    return { ...(await lessonOf(school, game, lesson, { teams: 4 })), topic };
  },

  async homework({ id, teacher, pupils }, game) {
    const exercise = exercisesFor("alone").find((each) => each.game === game);
    const homework = { id, title: game, rounds: [exercise.name], closesAt: Date.now() + DAY_MS };
    const [set] = (await ok(teacher.ask("group:set-challenge", homework))).group.challenges;
    for (const each of pupils) await ok(each.ask("challenge:start", { id: set.id, name: "" }));
    const [pupil, ...classmates] = pupils;
    for (const each of classmates) await playRound(each, [each]);
    const roles = { teacher: [teacher], pupil: [pupil], classmate: classmates };
    return { host: pupil, players: [pupil], roles, groupId: id };
  },

  /** The guests do not accept. The pupils are moved in from the teacher's first class, or come by the link. */
  async "a room that was kept as a class"(school, game) {
    const { teacher, pupils, guests } = school;
    const code = await open(teacher, game, { options: { teams: 2 } });
    await seat(school, code, guests);
    const creation = { name: "Club", kind: "class", playerName: "Ms Rao", room: code };
    const { id, code: link } = (await ok(teacher.ask("group:create", creation))).group;
    const [playerIds, linked] = [pupils.slice(0, -1).map((each) => each.id), pupils.at(-1)];
    await ok(teacher.ask("group:move-pupils", { id: school.id, to: id, playerIds, keep: true }));
    await ok(linked.ask("group:join", { code: link, name: "Lin" }));
    await ok(teacher.ask("group:rename", { id, playerId: linked.id, name: ROSTER.at(-1) }));
    await seat(school, code, pupils);
    const screen = await screenOf(school, teacher, code);
    const roles = { teacher: [teacher], pupil: pupils, guest: guests, screen: [screen] };
    return { host: teacher, runner: teacher, players: [...guests, ...pupils], roles, groupId: id };
  },
} satisfies Record<string, (school: School, game: GameName) => Promise<Scene>>;

/** Plays a round to its end, each player at their own level. `midway` runs once everyone has moved. */
export async function playRound(runner: Observer, people: Observer[], midway?: () => Promise<unknown>) {
  const [{ code }, random] = [runner.room, seededRandom(1)];
  const { phase } = (await ok(runner.ask("room:sync", { code }))).room;
  if (phase === "lobby" || phase === "results") await ok(runner.ask("round:start", { code }));
  for (let step = 0; ; step++) {
    const { room } = await ok(runner.ask("room:sync", { code }));
    await Promise.all(people.map((each) => each.until(({ version }) => version >= room.version)));
    if (room.phase === "results") return runner.until(({ round }) => round.replayId);
    if (step === 2) await midway?.();
    const { number: round, endsAt } = room.round;
    const moves = people.flatMap((each, index) => {
      const level = LEVELS[index % LEVELS.length];
      const move =
        each.room.phase === "playing" &&
        TESTED_GAMES[room.game].move(each.room.round, each.id, level, random);
      // One player's move can make another's too late, so a refusal is no failure.
      return move ? [each.ask(move[0], { code, round, ...move[1] })] : [];
    });
    await Promise.all(moves);
    if (step >= MOST_MOVES && room.you.may.includes("run")) await runner.ask("round:end", { code, round });
    // Nobody has a move during a countdown, or while the computer thinks.
    else if (moves.length === 0) vi.setSystemTime(room.phase === "countdown" ? endsAt : Date.now() + 1_000);
  }
}
