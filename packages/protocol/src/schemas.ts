// A separate entry point, so that the page takes the types without loading zod.

import {
  BOARD_NAMES,
  CHARACTERS,
  GAME_NAMES,
  LEVELS,
  PERIODS,
  TEAM_IDS,
  TOPIC_LEVELS,
  TOPICS,
} from "@numberhall/rules";
import { z } from "zod";
import { PLAYER_RULINGS, WORD_RULINGS } from "./admin.ts";
import { fault, flag, oneOf, text, whole } from "./fields.ts";
import { SKIPS } from "./flow.ts";
import { BOARD_FILTER } from "./games/registry.ts";
import { GROUP_KINDS } from "./groups.ts";
import { LESSON_LIMITS } from "./lessons.ts";
import { GROUP_LIMITS, LIMITS } from "./limits.ts";
import { EMOJI } from "./room.ts";

export { ANSWERS } from "./answers.ts";
export { check } from "./fields.ts";

const REQUEST_ID_LENGTH = 64;
const TEAM_COUNTS = [0, ...TEAM_IDS.map((_, index) => index + 1).slice(1)];

const playerId = text.regex(/^[\w-]{1,32}$/, fault("error.field.playerId"));
const game = oneOf(GAME_NAMES);
const role = oneOf(["player", "spectator"]);
const settings = z.record(z.string(), z.unknown(), fault("error.field.object"));
export const roomOptions = z
  .strictObject(
    {
      locked: flag,
      lateJoin: flag,
      listed: flag,
      names: oneOf(["typed", "generated"]),
      reactions: flag,
      rounds: whole(1, LIMITS.matchRounds),
      mixed: flag,
      advance: oneOf(["auto", "host"]),
      pairing: oneOf(["one", "all", "winner"]),
      party: flag,
      practice: flag,
      classroom: flag,
      admitOne: flag,
      ownLevels: flag,
      teams: z.literal(TEAM_COUNTS, fault("error.field.oneOf", { values: TEAM_COUNTS.map(String) })),
    },
    {
      error: (issue) =>
        fault(issue.code === "invalid_type" ? "error.field.object" : "error.field.unknownOption"),
    },
  )
  .partial();

const repeatable = {
  requestId: text.max(REQUEST_ID_LENGTH, fault("error.field.tooLong", { max: REQUEST_ID_LENGTH })).optional(),
};
const inRoom = { code: text, ...repeatable };
const ordinal = whole(0, 1_000_000_000);
const inRound = { ...inRoom, round: ordinal };
const arrival = { name: text, as: role.optional(), bot: flag.optional() };

const forget = flag.optional().describe("Goes on at a limit, although the oldest is then forgotten");
const inGroup = { id: text, ...repeatable };

function listOf<T>(item: z.ZodType<T, T>, max: number): z.ZodArray<z.ZodType<T, T>> {
  const error = fault("error.field.list", { max });
  return z.array(item, error).min(1, error).max(max, error);
}

export const boardQuery = z.object({
  board: oneOf(BOARD_NAMES).default(BOARD_NAMES[0]).describe("Which board"),
  ...BOARD_FILTER,
  period: oneOf(PERIODS)
    .default("all")
    .describe("For a board that starts afresh. Days and weeks turn in the server's time zone"),
  around: playerId.optional().describe("Centres the page on this player, in place of `offset`"),
  limit: whole(1, LIMITS.boardRows).default(50).describe("Rows in the page"),
  offset: whole(0, 1_000_000_000).default(0).describe("Rows to skip"),
  group: text
    .optional()
    .describe("Narrows the board to a group. Only its members can ask, and only over the socket"),
});

export const downloadFormat = oneOf(["json", "csv"]);
export const exportQuery = z.object({ format: downloadFormat.default("csv") });

export const REQUESTS = {
  "room:create": z.object({
    ...arrival,
    game,
    settings: settings.optional(),
    options: roomOptions.optional(),
    group: text.optional(),
    lesson: text.optional(),
    trial: flag.optional().describe("Plays the lesson in a locked room that the class never hears of"),
    ...repeatable,
  }),
  "room:find": z.object({ game }),
  "room:peek": z.object({ code: text }),
  "room:join": z.object({
    ...inRoom,
    ...arrival,
    name: text.default(""),
    as: oneOf(["player", "spectator", "screen"]).optional(),
    ifWaiting: flag.optional(),
  }),
  "room:sync": z.object({ code: text, follow: playerId.optional(), as: oneOf(["screen"]).optional() }),
  "room:unwatch": z.object({ code: text, away: flag.optional() }),
  "room:leave": z.object(inRoom),
  "room:configure": z.object({
    ...inRoom,
    game: game.optional(),
    settings: settings.optional(),
    options: roomOptions.optional(),
    keepMatch: flag.optional(),
  }),
  "room:lobby": z.object(inRoom),
  "room:close-screens": z.object(inRoom),
  "room:end-match": z.object(inRoom),
  "room:pause": z.object(inRoom),
  "room:resume": z.object(inRoom),
  "room:host-plays": z.object({ ...inRoom, plays: flag }),
  "room:move-to-team": z.object({ ...inRoom, playerId, teamId: oneOf(TEAM_IDS) }),
  "room:shuffle-teams": z.object(inRoom),
  "room:again": z.object(inRoom),
  "room:members": z.object({ code: text, search: text.default("") }),
  "room:add-bot": z.object({ ...inRoom, level: oneOf(LEVELS).default("perfect") }),
  "room:remove": z.object({ ...inRoom, playerId }),
  "room:rename": z.object({ ...inRoom, playerId, name: text }),
  "room:character": z.object({ ...inRoom, character: oneOf(CHARACTERS) }),
  "room:host": z.object({ ...inRoom, playerId }),
  "room:react": z.object({ ...inRoom, emoji: oneOf(EMOJI) }),
  "room:export": z.object({ code: text, format: downloadFormat }),
  "room:report": z.object({ code: text, round: ordinal.optional() }),
  "room:review": z.object({ code: text, round: ordinal, playerId }),
  "room:project": z.object({ code: text, round: ordinal.optional(), playerId: playerId.optional() }),
  "challenge:start": z.object({
    id: text,
    name: text,
    bot: flag.optional(),
    day: ordinal.optional(),
    topic: oneOf(TOPICS).optional().describe("What to practise, with the id `practice`"),
    group: text
      .optional()
      .describe("The class in whose progress the practice counts, at the pupil's own level"),
    level: whole(1, TOPIC_LEVELS).optional().describe("The level of practice outside a class"),
  }),
  "room:discuss": z.object({
    ...inRound,
    slide: ordinal.default(0),
    question: whole(0, 1).optional(),
    done: flag.optional().describe("Ends the discussion, and so shows the standings"),
  }),
  "challenge:get": z.object({ id: text, day: ordinal.optional(), from: ordinal.optional() }),
  "group:create": z.object({
    name: text,
    kind: oneOf(GROUP_KINDS),
    playerName: text,
    room: text.optional(),
    ...repeatable,
  }),
  "group:peek": z.object({ code: text }),
  "group:join": z.object({ code: text, name: text, ...repeatable }),
  "group:owners": z.object({ id: text, key: text }),
  "group:own": z.object({ ...inGroup, key: text, name: text }),
  "group:sign-in": z.object({ code: text }),
  "group:list": z.object({}),
  "group:get": z.object({ id: text }),
  "group:watch": z.object({ id: text }),
  "group:unwatch": z.object({}),
  "group:daily": z.object({ id: text, day: ordinal.optional() }),
  "group:rivals": z.object({ id: text, playerId: playerId.optional() }),
  "group:rename": z.object({ ...inGroup, name: text, playerId: playerId.optional() }),
  "group:replace-link": z.object({ ...inGroup, link: oneOf(["invite", "owner"]) }),
  "group:close-season": z.object({ ...inGroup, forget }),
  "group:leave": z.object(inGroup),
  "group:remove": z.object({ ...inGroup, playerId }),
  "group:delete": z.object(inGroup),
  "group:set-challenge": z.object({
    ...inGroup,
    title: text,
    rounds: listOf(text, GROUP_LIMITS.challengeRounds),
    closesAt: whole(0, Number.MAX_SAFE_INTEGER),
    playerIds: listOf(playerId, GROUP_LIMITS.chosenPupils)
      .optional()
      .describe("Sets it for these pupils only. No other pupil learns of it"),
    forget,
  }),
  "group:change-challenge": z.object({
    ...inGroup,
    challenge: text,
    title: text.optional(),
    closesAt: whole(0, Number.MAX_SAFE_INTEGER).optional(),
  }),
  "group:remove-challenge": z.object({ ...inGroup, challenge: text }),
  "group:add-pupils": z.object({ ...inGroup, names: listOf(text, GROUP_LIMITS.cards) }),
  "group:replace-cards": z.object({ ...inGroup, playerIds: listOf(playerId, GROUP_LIMITS.cards) }),
  "group:move-pupils": z.object({
    ...inGroup,
    to: text,
    playerIds: listOf(playerId, GROUP_LIMITS.cards),
    keep: flag.optional(),
    forget,
  }),
  "group:save-lesson": z.object({
    ...inGroup,
    lesson: text.optional(),
    title: text,
    rounds: listOf(text, GROUP_LIMITS.lessonRounds),
    aim: text.optional(),
    questions: listOf(text, 2).optional().describe("To ask the class, after the talk and at the end"),
    own: listOf(listOf(z.unknown(), LESSON_LIMITS.ownInRound), GROUP_LIMITS.lessonRounds)
      .optional()
      .describe("The questions of the rounds `own/1`, `own/2`…, each as in Estimate's `own`"),
    basedOn: text.optional().describe("The shipped lesson that it is a copy of"),
  }),
  "group:lessons": z.object({ id: text }),
  "group:own-questions": z.object({ id: text, lesson: text }),
  "group:set-age": z.object({ ...inGroup, age: whole(LESSON_LIMITS.youngest, LESSON_LIMITS.oldest) }),
  "group:remove-lesson": z.object({ ...inGroup, lesson: text }),
  "group:set-calm": z.object({
    ...inGroup,
    calm: flag,
    playerId: playerId.optional().describe("One pupil. Left out, it is the whole class"),
  }),
  "group:make-cover": z.object({ ...inGroup, days: whole(1, GROUP_LIMITS.coverDays) }),
  "group:end-cover": z.object(inGroup),
  "group:peek-cover": z.object({ id: text, key: text }),
  "group:cover": z.object({ ...inGroup, key: text, name: text }),
  "group:progress": z.object({ id: text }),
  "group:rounds": z.object({
    id: text,
    playerId,
    topic: oneOf(TOPICS).optional().describe("Only the rounds of this topic"),
    offset: whole(0, Number.MAX_SAFE_INTEGER).optional(),
    limit: whole(1, GROUP_LIMITS.listedRounds).optional(),
  }),
  "group:review": z.object({ id: text, playerId, replayId: text }),
  "round:start": z.object(inRoom),
  "round:move": z.object({
    ...inRound,
    value: z.union([z.number(), z.string()], fault("error.field.numberOrText")),
  }),
  // Each action has fields of its own, which its game checks.
  "round:act": z.looseObject({ ...inRound, action: text }),
  "round:ready": z.object(inRound),
  "round:back": z.object({ ...inRound, playerId }),
  "round:skip": z.object({
    ...inRound,
    skips: oneOf(SKIPS)
      .optional()
      .describe("As the caller's view has it, so that a late request skips nothing else"),
    endsAt: whole(0, Number.MAX_SAFE_INTEGER).optional().describe("The same for a stage"),
  }),
  "round:resign": z.object(inRound),
  "round:end": z.object(inRound),
  "round:unclock": z.object(inRound),
  "round:advise": z.looseObject(inRound),
  "board:watch": boardQuery,
  "board:unwatch": z.object({}),
  "player:get": z.object({}),
  "player:history": z.object({}),
  "player:rename": z.object({ name: text, ...repeatable }),
  "player:erase": z.object(repeatable),
  "player:report": z.object({ playerId, code: text.optional() }),
  "replay:get": z.object({ id: text }),
  "server:ping": z.object({}),
};

/** The bodies that the operator's page sends. */
export const RULINGS = {
  player: z.object({ playerId, ruling: oneOf(PLAYER_RULINGS), name: text.optional() }),
  words: z.object({ ruling: oneOf(WORD_RULINGS), text }),
  room: z.object({ code: text }),
};

export type RequestName = keyof typeof REQUESTS;
/** What a client sends. */
export type Payload<Name extends RequestName> = z.input<(typeof REQUESTS)[Name]>;
/** The same once it is checked, with defaults filled in. */
export type Parsed<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;
export type BoardQuery = z.output<typeof boardQuery>;
