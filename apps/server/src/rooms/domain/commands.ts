import { LIMITS, type Parsed, type Right } from "@numberhall/protocol";
import {
  accept,
  DONE,
  findById,
  generateBotName,
  isLevel,
  randomHex,
  refuse,
  type AnyGame,
  type AnyRound,
  type Decision,
} from "@numberhall/rules";
import { checkGivenName, checkName } from "../../players/names.ts";
import { back } from "./backing.ts";
import { chooseCharacter } from "./characters.ts";
import { discuss } from "./discussion.ts";
import type { Draft } from "./draft.ts";
import { REACTIONS_KEPT } from "./events.ts";
import { answerHostPlays, seatSpectatorIfDue } from "./host-plays.ts";
import { sayReady } from "./introductions.ts";
import { isEndless } from "./match.ts";
import { isOnScreens, memberOf, membersAs, NO_SUCH_ROOM, seatedMember } from "./members.ts";
import { pauseRoom, resumeRoom } from "./pauses.ts";
import { memberWho, policyOf } from "./policy.ts";
import { receiptFor } from "./receipts.ts";
import { act, askAgain, move, resumeMatch, roundInPlay, roundNumbered, startRound } from "./rounds.ts";
import { checkSpace, depart, holdName, join, walkOff } from "./seats.ts";
import { configure } from "./setup.ts";
import { skip } from "./skipping.ts";
import { runningRound, type Round, type Seated } from "./state.ts";
import { moveToTeam, shuffleTeams } from "./team-commands.ts";

export type Outcome = Decision<AnyGame["result"] | undefined>;

const NOBODY = refuse("not_found", "error.room.noSuchPlayer");
const REACTION_GAP_MS = 1_000;

function inRound(
  draft: Draft,
  number: number,
  eventFor: (round: Round) => Decision<AnyRound["event"]>,
): Outcome {
  const round = roundNumbered(draft.room, number);
  const event = round.ok ? eventFor(round.value) : round;
  if (!event.ok) return event;
  draft.play(event.value);
  return DONE;
}

function addBot(draft: Draft, { level }: Parsed<"room:add-bot">): Outcome {
  const { room, moment } = draft;
  if (membersAs(room, "player").filter(({ kind }) => isLevel(kind)).length >= LIMITS.bots)
    return refuse("room_full", "error.room.tooManyBots", { max: LIMITS.bots });
  const space = checkSpace(room, "player");
  if (!space.ok) return space;
  const id = `bot-${randomHex(moment.random).slice(0, 8)}`;
  draft.emit({ type: "seat", id, name: generateBotName(moment.random), kind: level, role: "player" });
  return DONE;
}

function rename(draft: Draft, { playerId: id, name: typed }: Parsed<"room:rename">, caller: Seated): Outcome {
  const { room } = draft;
  const policy = policyOf(room);
  const right = id === caller.id ? "rename-self" : id === room.teacherId ? "remove" : "configure";
  const refusal = policy.whyNot(caller, right);
  if (refusal) return refusal;
  if (!seatedMember(room, id)) return NOBODY;
  const filtered = checkName(typed, draft.words);
  // Such a name counts as given even for the host themselves, and so stays in this room.
  const name =
    filtered.ok || policy.whyNot(caller, "skip-filter") ? filtered : checkGivenName(typed, draft.words);
  if (!name.ok) return name;
  const byHost = id !== caller.id || !filtered.ok;
  if (id === caller.id) holdName(draft, id);
  draft.emit({ type: "rename", id, name: name.value, byHost });
  return DONE;
}

function handOver(draft: Draft, { playerId: id }: Parsed<"room:host">, caller: Seated): Outcome {
  const { room } = draft;
  const takesBack = id === caller.id && id === room.teacherId;
  const refusal = !takesBack && policyOf(room).whyNot(caller, "configure");
  if (refusal) return refusal;
  const member = seatedMember(room, id);
  if (!member) return NOBODY;
  if (isLevel(member.kind)) return refuse("invalid_request", "error.room.botAsHost");
  if (!takesBack && member.awaySince !== null) return refuse("invalid_request", "error.room.awayAsHost");
  draft.emit({ type: "host", id, ownerId: id });
  return DONE;
}

function endMatch(draft: Draft): Outcome {
  const { room } = draft;
  const isRunning = runningRound(room) !== null;
  if (isRunning && !isEndless(room)) return refuse("wrong_phase", "error.round.endFirst");
  if (room.match.round === 0) return refuse("wrong_phase", "error.round.none");
  if (!room.match.over) draft.emit({ type: isRunning ? "last-round" : "end-match" });
  return DONE;
}

function react(draft: Draft, { emoji }: Parsed<"room:react">, { id, reactedAt = 0 }: Seated): Outcome {
  const { options, reactions } = draft.room;
  if (!options.reactions) return refuse("invalid_request", "error.room.reactionsMuted");
  const since = draft.moment.now - REACTION_GAP_MS;
  if (reactedAt > since) return refuse("rate_limited", "error.limit.reactions");
  if ((reactions.at(-REACTIONS_KEPT)?.at ?? 0) > since) {
    return refuse("rate_limited", "error.limit.roomReactions", { max: REACTIONS_KEPT });
  }
  draft.emit({ type: "react", id, emoji });
  return DONE;
}

/** Puts one player's round on the big screen, or with null takes it down. The match waits meanwhile. */
export function project(draft: Draft, id: string, replay: AnyGame["replay"] | null): Outcome {
  const host = memberWho(draft.state, id, "configure");
  if (!host.ok) return host;
  if (replay && runningRound(draft.room)) return refuse("wrong_phase", "error.round.endFirst");
  if (!replay && !draft.room.projected) return DONE;
  draft.emit({ type: "project", replay });
  if (replay) draft.emit({ type: "pause" });
  else resumeMatch(draft);
  return DONE;
}

export type CommandName =
  | `room:${"join" | "leave" | "configure" | "lobby" | "add-bot" | "remove" | "rename" | "host" | "react"}`
  | `room:${"close-screens" | "discuss"}`
  | `room:${"character" | "move-to-team" | "shuffle-teams"}`
  | `room:${"end-match" | "again" | "pause" | "resume" | "host-plays"}`
  | `round:${"ready" | "back" | "skip"}`
  | `round:${"start" | "move" | "act" | "resign" | "end" | "unclock"}`;

type Command<Name extends CommandName> =
  | { by: "anyone"; decide: (draft: Draft, payload: Parsed<Name>, id: string) => Outcome }
  | { by: "member" | Right; decide: (draft: Draft, payload: Parsed<Name>, caller: Seated) => Outcome };

/** Every request that changes a room, with who may send it. */
const COMMANDS: { [Name in CommandName]: Command<Name> } = {
  "room:join": { by: "anyone", decide: (draft, payload, id) => join(draft, id, payload) },
  "room:leave": {
    by: "member",
    decide(draft, _payload, { id }) {
      // A challenge keeps its player's seat, so that they can come back to their one try.
      if (draft.room.challenge) walkOff(draft, id);
      else depart(draft, id, "left");
      return DONE;
    },
  },
  "room:rename": { by: "member", decide: rename },
  "room:character": { by: "member", decide: chooseCharacter },
  "room:react": { by: "member", decide: react },
  "room:configure": { by: "configure", decide: configure },
  "room:discuss": { by: "configure", decide: discuss },
  "room:end-match": { by: "configure", decide: endMatch },
  "room:move-to-team": { by: "configure", decide: moveToTeam },
  "room:shuffle-teams": { by: "configure", decide: shuffleTeams },
  "room:again": { by: "member", decide: (draft, _payload, { id }) => askAgain(draft, id) },
  "room:add-bot": { by: "configure", decide: addBot },
  "room:lobby": {
    by: "configure",
    decide(draft) {
      if (runningRound(draft.room)) return refuse("wrong_phase", "error.round.endFirst");
      draft.emit({ type: "lobby" });
      return DONE;
    },
  },
  "room:remove": {
    by: "configure",
    decide(draft, { playerId }, host) {
      // Someone who has left is still on the podium, and removing them is what takes their name off it.
      const member = findById(draft.room.members, playerId);
      if (!member || !isOnScreens(draft.room, member)) return NOBODY;
      if (member === host) return refuse("invalid_request", "error.room.removingSelf");
      const refusal = !isLevel(member.kind) && policyOf(draft.room).whyNot(host, "remove");
      if (refusal) return refusal;
      depart(draft, playerId, "removed");
      return DONE;
    },
  },
  "room:close-screens": {
    by: "remove",
    decide(draft) {
      draft.emit({ type: "close-screens" });
      return DONE;
    },
  },
  "room:host": { by: "member", decide: handOver },
  "room:host-plays": { by: "configure", decide: answerHostPlays },
  "room:pause": { by: "configure", decide: (draft, _payload, host) => pauseRoom(draft, host) },
  "room:resume": { by: "member", decide: (draft, _payload, member) => resumeRoom(draft, member) },
  "round:skip": { by: "configure", decide: skip },
  "round:ready": {
    by: "member",
    decide(draft, { round }, { id }) {
      const running = roundNumbered(draft.room, round);
      return running.ok ? sayReady(draft, id) : running;
    },
  },
  "round:back": {
    by: "member",
    decide(draft, { round, playerId }, member) {
      const running = roundInPlay(draft.room, round);
      return running.ok ? back(draft, member, playerId) : running;
    },
  },
  "round:start": { by: "run", decide: startRound },
  "round:move": { by: "member", decide: (draft, { round, value }, { id }) => move(draft, id, round, value) },
  "round:act": { by: "member", decide: (draft, request, { id }) => act(draft, id, request) },
  "round:resign": {
    by: "member",
    decide: (draft, { round }, { id }) =>
      inRound(draft, round, ({ play }) => {
        const event = draft.game.withdraw(play, id, "resigned", { at: draft.gameMoment.now });
        return event ? accept(event) : refuse("invalid_move", "error.round.notPlaying");
      }),
  },
  "round:end": {
    by: "run",
    decide: (draft, { round }, { id }) =>
      inRound(draft, round, ({ play }) => {
        // A stopped round counts against nobody, and yet would show its answer to someone who has only one try.
        const resignation =
          draft.room.challenge && draft.game.withdraw(play, id, "resigned", { at: draft.gameMoment.now });
        return accept(resignation ?? draft.game.stop(play, id));
      }),
  },
  "round:unclock": {
    by: "run",
    decide: (draft, { round }) =>
      inRound(draft, round, ({ play }) => {
        const event = draft.game.clocks.remove(play);
        return event ? accept(event) : refuse("invalid_request", "error.round.clockNeeded");
      }),
  },
};

function authorise<Name extends CommandName>(
  draft: Draft,
  id: string,
  name: Name,
  payload: Parsed<Name>,
): Outcome {
  const command: Command<Name> = COMMANDS[name];
  if (command.by === "anyone") return command.decide(draft, payload, id);
  const caller = command.by === "member" ? memberOf(draft.room, id) : memberWho(draft.room, id, command.by);
  const outcome = caller.ok ? command.decide(draft, payload, caller.value) : caller;
  // The next request of the same batch could deal another round before any due work is done.
  if (outcome.ok) seatSpectatorIfDue(draft);
  return outcome;
}

/** Decides a request once: a repeat of an accepted one gets the first result, and has no effect. */
export function decideCommand<Name extends CommandName>(
  draft: Draft,
  id: string,
  name: Name,
  payload: Parsed<Name>,
): Outcome {
  if (!draft.state || draft.state.expired) return NO_SUCH_ROOM;
  const { requestId } = payload as Parsed<CommandName>;
  if (requestId === undefined) return authorise(draft, id, name, payload);

  const earlier = receiptFor(draft.room, id, requestId);
  if (earlier !== undefined) {
    if ((earlier !== null) === (name === "round:move")) return accept(earlier ?? undefined);
    return refuse("invalid_request", "error.request.idReused");
  }
  const outcome = authorise(draft, id, name, payload);
  if (outcome.ok) draft.emit({ type: "receipt", id, requestId, result: outcome.value });
  return outcome;
}
