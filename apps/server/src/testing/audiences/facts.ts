// What someone can learn from all that they were sent. It knows no game's fields, only how a row names its player.

import { STAND_IN } from "@numberhall/rules";
import { CALLED_OUT } from "./games.ts";
import type { Received } from "./observer.ts";

/**
 * - `roster`: a name from the class's list.
 * - `guests`: a name that a guest typed.
 * - `code`: the room's code.
 * - `leaders`: how another pupil did who is among the first five.
 * - `places`: how one did who is not.
 * - `means`: a team's points, or its place, that would give away how one did who is not.
 * - `moves`: what another pupil did on a board that is not the viewer's.
 * - `replays`: another player's part of a replay.
 * - `results`: an export, a report, or a review of another player.
 * - `levels`: a classmate's level, or a question or a secret that they were dealt at it.
 */
export type Fact =
  "levels" | "roster" | "guests" | "code" | "leaders" | "places" | "means" | "moves" | "replays" | "results";

/** What really happened, as the room's host was told it. */
export interface Truth {
  readonly code: string;
  readonly roster: readonly string[];
  readonly guests: readonly string[];
  readonly pupilIds: readonly string[];
  /** The rows of the export. */
  readonly results: readonly {
    round: number;
    match: number;
    playerId: string;
    points: number;
    place: number | null;
    team: string | null;
    countsForTeam: boolean | null;
  }[];
  /** Where each plays at their own level: for each pupil, the texts that would give theirs away. */
  readonly telltales?: ReadonlyMap<string, readonly string[]>;
  readonly rounds: readonly {
    number: number;
    replayId: string;
    boardOf: (playerId: string) => string[] | "everyone";
  }[];
}

const FIRST = 5;
const RESULT_REQUESTS = /^(room:(export|report|review)|group:(rounds|review|rivals))$/;
const FIGURES = /^(place|rank|points|gained|score|accuracy|timeMs)$/;
/** These say who someone is and where, and nothing about how they play. */
const IDENTITY =
  /^(id|playerId|name|tag|character|bot|connected|role|owner|here|room|card|joinedAs|emoji|teamId)$/;
const MEMBER_LISTS = /^\.(players|formerPlayers|spectators|members)$/;

interface Mention {
  readonly id: string;
  /** It leaves out the positions in lists, so all rows of one list have the same path. */
  readonly path: string;
  /** What else their row holds. Null if the id is not that of a row's player. */
  readonly fields: [string, unknown][] | null;
}

function* mentionsIn(value: unknown, ids: readonly string[], path = ""): Generator<Mention> {
  if (typeof value === "string" && ids.includes(value)) yield { id: value, path, fields: null };
  // Each of a group's matches and challenges has its own first five.
  if (/^\.group\.(matches|challenges)$/.test(path) && Array.isArray(value))
    for (const [index, each] of value.entries()) yield* mentionsIn(each, ids, `${path}.${index}`);
  else if (Array.isArray(value)) for (const each of value) yield* mentionsIn(each, ids, path);
  else if (typeof value === "object" && value !== null) {
    // A list of members gives 0 points to everyone whose place is hidden, which says nothing about them.
    const isBlank = (key, inner) => MEMBER_LISTS.test(path) && key === "points" && inner === 0;
    const fields = Object.entries(value).filter(
      ([key, inner]) => !IDENTITY.test(key) && !isBlank(key, inner),
    );
    const id = value["playerId"] ?? value["id"];
    if (ids.includes(id)) yield { id, path, fields };
    for (const [key, inner] of fields) {
      // A table by player is a list of rows too.
      if (ids.includes(key)) yield { id: key, path, fields: [[path.split(".").at(-1), inner]] };
      yield* mentionsIn(inner, ids, `${path}.${key}`);
    }
  }
}

const hasFigures = ({ fields }: Mention) => fields?.some(([key]) => FIGURES.test(key));
const isFlat = ({ fields }: Mention) => fields?.every(([, value]) => typeof value !== "object");

/** Every view asks about the same few pupils and rounds. */
const knownLeaders = new WeakMap<Truth, Map<string, boolean>>();

/** Whether fewer than five did better over these rounds of one match. */
function isLeader(truth: Truth, id: string, from: number, to: number) {
  const known = knownLeaders.get(truth) ?? knownLeaders.set(truth, new Map()).get(truth);
  const key = `${id} ${from} ${to}`;
  if (!known.has(key)) known.set(key, isAmongFirst(truth, id, from, to));
  return known.get(key);
}

function isAmongFirst({ results }: Truth, id: string, from: number, to: number) {
  const merits = new Map<string, number>();
  const match = results.find(({ round }) => round === to)?.match;
  for (const { round, playerId, points, place } of results.filter((row) => row.match === match)) {
    const tieBreak = from === to ? (place ?? 0) / 1000 : 0;
    if (round >= from && round <= to) merits.set(playerId, (merits.get(playerId) ?? 0) + points - tieBreak);
  }
  return [...merits.values()].filter((merit) => merit > (merits.get(id) ?? 0)).length < FIRST;
}

/** While a round runs its leaders change, so until it ends they can only be counted. */
function isTrueLeader({ round, phase }, { id, path }: Mention, truth: Truth) {
  if (!round) return true;
  if (path.startsWith(".round"))
    return phase !== "results" || isLeader(truth, id, round.number, round.number);
  return isLeader(truth, id, 0, phase === "results" ? round.number : round.number - 1);
}

/** A team hides its members only if, besides the viewer and the leaders, two of them are left who did differently. */
function* factsInTeams(
  { teams = [], round, phase, match },
  viewerId: string,
  truth: Truth,
): Generator<[Fact, unknown]> {
  const last = (round?.number ?? 0) - Number(phase !== "results");
  for (const team of teams) {
    const rows = truth.results.filter(
      (row) => row.team === team.id && row.countsForTeam && row.round <= last,
    );
    const unknown = rows.filter(
      ({ playerId }) => playerId !== viewerId && !isLeader(truth, playerId, 0, last),
    );
    if (unknown.length === 0) continue;
    const isMixed = unknown.some((a) => unknown.some((b) => a.round === b.round && a.points !== b.points));
    const isTiny = new Set(rows.map(({ playerId }) => playerId)).size < 3;
    // Until the end, a later leader could be subtracted too.
    const hasFigure = team.gained !== undefined || (team.points !== undefined && !(isMixed && match.over));
    if (hasFigure || (isTiny && team.place !== undefined)) yield ["means", team];
  }
}

function* factsInView({ name, body }: Received, viewerId: string, truth: Truth): Generator<[Fact, unknown]> {
  const others = truth.pupilIds.filter((id) => id !== viewerId);
  const board = truth.rounds.find(({ number }) => number === body.round?.number)?.boardOf(viewerId);
  const listed = new Map<string, Set<string>>();
  for (const mention of mentionsIn(body, others)) {
    const { id, path, fields } = mention;
    if (!fields && CALLED_OUT.test(path)) continue;
    const isInRound = name === "room" && path.startsWith(".round");
    const isRanked = isInRound ? hasFigures(mention) : fields?.length > 0;
    const isOnBoard = board === "everyone" || board?.includes(id);
    if (isInRound && !isOnBoard && !(isRanked && isFlat(mention))) yield ["moves", mention];
    if (!isRanked) continue;
    listed.set(path, (listed.get(path) ?? new Set<string>()).add(id));
    const leads = listed.get(path).size <= FIRST && (name !== "room" || isTrueLeader(body, mention, truth));
    yield [leads ? "leaders" : "places", mention];
  }
}

/** A replay has aliases in place of ids, but anyone who was there can match its places to people. */
function* factsInReplay(replay, viewerId: string, truth: Truth): Generator<[Fact, unknown]> {
  const others = Object.keys(replay.players).filter((alias) => ![replay.you, STAND_IN.id].includes(alias));
  const board = truth.rounds.find(({ replayId }) => replayId === replay.id)?.boardOf(viewerId) ?? [];
  const isOnBoard = board === "everyone" || others.length < Math.max(1, board.length);
  const hasNames = others.some((alias) => !replay.players[alias].nameMessage);
  if (!isOnBoard || hasNames || [...mentionsIn(replay.round, others)].some(hasFigures))
    yield ["replays", replay];
}

function* factsIn(received: Received, viewerId: string, truth: Truth): Generator<[Fact, unknown]> {
  const { name, body } = received;
  const text = JSON.stringify(body);
  const secrets = { roster: truth.roster, guests: truth.guests, code: [truth.code] };
  for (const [fact, texts] of Object.entries(secrets))
    for (const found of texts.filter((each) => text.includes(each))) yield [fact as Fact, found];
  const own = truth.telltales?.get(viewerId) ?? [];
  for (const found of [...(truth.telltales?.values() ?? [])].flat())
    if (!own.includes(found) && text.includes(found)) yield ["levels", found];
  if (RESULT_REQUESTS.test(name) && body.ok) yield ["results", body];
  if (name === "room") yield* factsInTeams(body, viewerId, truth);
  if (body.replay) yield* factsInReplay(body.replay, viewerId, truth);
  // A patch is read in the room that it leads to.
  if (!["room:update", "room:you", "round:move"].includes(name))
    yield* factsInView(received, viewerId, truth);
}

/** Each fact, with the first thing that gave it away. */
export function factsLearnt(all: readonly Received[], viewerId: string, truth: Truth) {
  const facts = new Map<Fact, string>();
  for (const received of all)
    for (const [fact, evidence] of factsIn(received, viewerId, truth))
      if (!facts.has(fact)) facts.set(fact, `${received.name}: ${JSON.stringify(evidence).slice(0, 300)}`);
  return facts;
}
