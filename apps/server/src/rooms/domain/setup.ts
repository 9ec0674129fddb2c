import { DEFAULT_OPTIONS, LIMITS, type Parsed, type RoomOptions } from "@numberhall/protocol";
import {
  accept,
  DONE,
  gameNamed,
  generateNameAmong,
  isClock,
  isLevel,
  PARTY_ROUNDS,
  refuse,
  type Challenge,
  type Decision,
  type PlannedRound,
} from "@numberhall/rules";
import { claimAuthored, withAuthored } from "./authored.ts";
import { characterOf } from "./characters.ts";
import type { Draft } from "./draft.ts";
import { matchLength, turnsOwed } from "./match.ts";
import { isSeated, presentMembers } from "./members.ts";
import { policyOf } from "./policy.ts";
import { endMatchIfDone } from "./rounds.ts";
import { admit } from "./seats.ts";
import { runningRound, type Lesson, type RoomState, type Seated, type Setup } from "./state.ts";
import { evenTeamsOut } from "./team-commands.ts";

/** Changing one of these, like the game or its settings, abandons the match unless the host asks to keep it. */
const MATCH_OPTIONS = ["rounds", "mixed", "party", "pairing", "practice"] as const;

/** A Party match has a length of its own, unless one is given with it. In teams, a game for pairs seats everyone. */
function withOptions(before: RoomOptions, change: Partial<RoomOptions> = {}): RoomOptions {
  const begins = change.party && !before.party && change.rounds === undefined;
  const options = { ...before, ...change, ...(begins && { rounds: PARTY_ROUNDS }) };
  return options.teams > 0 ? { ...options, pairing: "all" } : options;
}

export function readSetup({
  game,
  settings,
  options,
}: Pick<Parsed<"room:create">, "game" | "settings" | "options">): Decision<Setup> {
  const parsed = gameNamed(game).parseSettings(settings ?? {});
  return parsed.ok
    ? accept({ game, settings: parsed.value, options: withOptions(DEFAULT_OPTIONS, options) })
    : parsed;
}

/** A challenge's room is for one player, who begins each round when they like. */
export function challengeSetup(
  { rounds }: Challenge,
  { game, settings }: PlannedRound,
  listed: boolean,
): Setup {
  const alone = { locked: true, lateJoin: false, reactions: false, listed };
  return {
    game,
    settings,
    options: { ...DEFAULT_OPTIONS, ...alone, rounds: rounds.length, advance: "host" },
  };
}

/** A room that an earlier release stored lacks the newer settings, and plays by their defaults. */
function changedSettings({ game, settings }: Setup, other: Setup["settings"]): [string, unknown][] {
  const defaults = gameNamed(game).parseSettings({});
  const before = new Map(Object.entries({ ...(defaults.ok && defaults.value), ...settings }));
  const after = new Map(Object.entries(other));
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => JSON.stringify(before.get(name)) !== JSON.stringify(after.get(name)))
    .map((name) => [name, after.get(name)]);
}

/** A lesson is the same lesson with more or less time. Its rounds of this game all take the new clocks. */
function retimed(lesson: Lesson, game: Setup["game"], clocks: [string, unknown][]): Lesson {
  const rounds = lesson.rounds.map((round) =>
    round.game === game
      ? { ...round, settings: { ...round.settings, ...Object.fromEntries(clocks) } }
      : round,
  );
  return { ...lesson, rounds };
}

/** Makes way for new rules. They begin a new match, or with `keepMatch` apply from this one's next round. */
function prepareForRules(draft: Draft, newGame: boolean, keepMatch: boolean): Decision<undefined> {
  const { room } = draft;
  if (keepMatch && !newGame) return DONE;
  if (runningRound(room)) return refuse("wrong_phase", "error.round.endBeforeChange");
  // A finished round can be shown only by its own game, so another game begins in the lobby.
  if (room.match.round > 0) draft.emit({ type: "lobby", keepMatch: keepMatch && !room.match.over });
  return DONE;
}

/** A match whose length came from its turns keeps that length if the new rules have no turns. */
function keepLength(draft: Draft, before: RoomState): void {
  const { room } = draft;
  const { game, settings, options, match } = room;
  if (match.over || options.rounds !== before.options.rounds) return;
  if (!turnsOwed(before) || turnsOwed(room) || match.round === 0) return;
  const rounds = Math.min(matchLength(before), LIMITS.matchRounds);
  draft.emit({ type: "configure", game, settings, options: { ...options, rounds } });
}

/** Does what follows at once from a change of options. */
function applyOptions(draft: Draft, before: RoomOptions, hostId: string): void {
  const { room, game } = draft;
  const { options, teacherId, ownerId } = room;
  if (options.names === "generated" && before.names === "typed") {
    for (const member of room.members.filter((each) => isSeated(each) && !isLevel(each.kind))) {
      const name = generateNameAmong([characterOf(member)], draft.moment.random);
      draft.emit({ type: "rename", id: member.id, name, byHost: false });
    }
  }
  if (options.teams > 0 && options.teams !== before.teams) evenTeamsOut(draft);
  if (options.lateJoin && !before.lateJoin) for (const { id } of presentMembers(room)) admit(draft, id);

  const round = runningRound(draft.room);
  if (round?.listed && !options.listed && game.unlist?.(round.play)) draft.emit({ type: "unlist" });

  const { followsRoster, needsTeacher } = policyOf(draft.room);
  if (followsRoster) return;
  // Someone who only stands in for an absent host must not be able to claim the room for good.
  if (needsTeacher && teacherId === "" && hostId === ownerId) draft.emit({ type: "teacher", id: hostId });
  else if (!needsTeacher && hostId === teacherId) draft.emit({ type: "teacher", id: "" });
}

export function configure(draft: Draft, change: Parsed<"room:configure">, host: Seated): Decision<undefined> {
  const { room } = draft;
  const game = change.game ?? room.game;
  const options = withOptions(room.options, change.options);
  if (options.admitOne && !options.locked) options.admitOne = false;
  const given =
    game === room.game
      ? change.settings && withAuthored(room, host.id, change.settings)
      : (change.settings ?? {});
  const parsed = given ? gameNamed(game).parseSettings(given) : accept(room.settings);
  if (!parsed.ok) return parsed;
  const settings = parsed.value;

  // Teams can be switched on in the middle of a match, and so can the pairing that comes with them.
  const before = options.teams > 0 ? { ...room.options, pairing: options.pairing } : room.options;
  const changed = changedSettings(room, settings);
  const isRetimed = room.lesson !== null && changed.every(([name]) => isClock(name));
  const newRules =
    game !== room.game ||
    (changed.length > 0 && !isRetimed) ||
    MATCH_OPTIONS.some((name) => (options[name] ?? false) !== (before[name] ?? false));
  const prepared = newRules ? prepareForRules(draft, game !== room.game, change.keepMatch ?? false) : DONE;
  if (!prepared.ok) return prepared;
  draft.emit({ type: "configure", game, settings, options });
  const claimed = claimAuthored(draft, host, change.settings ?? {});
  if (!claimed.ok) return claimed;
  if (newRules && room.lesson) draft.emit({ type: "drop-lesson" });
  else if (room.lesson && changed.length > 0)
    draft.emit({ type: "change-lesson", lesson: retimed(room.lesson, game, changed) });
  keepLength(draft, room);
  applyOptions(draft, room.options, host.id);
  endMatchIfDone(draft);
  // Between rounds, a host who is changing the rules gets the whole pause again.
  if (newRules && draft.room.phase === "results" && !draft.room.match.over) draft.emit({ type: "resume" });
  return DONE;
}
