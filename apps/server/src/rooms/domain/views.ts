// Views are built field by field, so nothing reaches a client unless it is named here or in a game's views.

import { rulesText } from "@numberhall/messages";
import {
  LIMITS,
  shownName,
  type Fields,
  type MatchStanding,
  type OwnRoom,
  type Player,
  type SharedRoom,
} from "@numberhall/protocol";
import {
  byteLength,
  findById,
  gameNamed,
  isLevel,
  titlesOf,
  type AnyGame,
  type Title,
  type Views,
} from "@numberhall/rules";
import { foldName } from "../../players/names.ts";
import { challengeView } from "./challenge.ts";
import { lessonName, resultsOfMatch } from "./group.ts";
import { missingRivals } from "./match.ts";
import { isOnScreens, isSeated, membersAs, standsInForTeacher } from "./members.ts";
import { pointsIn, type MatchTotal, type Named } from "./results.ts";
import { pairingOf, runningRound, type Member, type RoomState, type Seated } from "./state.ts";

const SPECTATORS_LISTED = 10;
const MATCH_LEADERS_LISTED = 10;
/** In a list that is longer than this, names are clipped so that a view stays small. */
const CROWD = 40;
const CROWDED_NAME_BYTES = 48;
const ELLIPSIS = "…";

const segmenter = new Intl.Segmenter();

/** Cuts between characters as a reader counts them. */
function clipped(name: string): string {
  // No character takes more than three bytes for each of its code units, so a short name needs no counting.
  if (name.length * 3 <= CROWDED_NAME_BYTES || byteLength(name) <= CROWDED_NAME_BYTES) return name;
  const { read } = new TextEncoder().encodeInto(
    name,
    new Uint8Array(CROWDED_NAME_BYTES - byteLength(ELLIPSIS)),
  );
  return name.slice(0, segmenter.segment(name).containing(read)?.index) + ELLIPSIS;
}

const knownTitles = new WeakMap<RoomState["results"], Title[]>();

/** A podium is shown through many reactions and arrivals, and its titles are worked out once. */
function titlesIn(room: RoomState): Title[] {
  const [{ results }, rounds] = [room, resultsOfMatch(room)];
  const titles = knownTitles.get(results) ?? titlesOf(rounds.map(({ players }) => players));
  knownTitles.set(results, titles);
  return titles;
}

/** What members see of one state of a room. Whatever their views have in common is worked out once. */
export class RoomViews {
  readonly room: RoomState;
  readonly #game: Views<AnyGame> | null;
  #shared: SharedRoom | undefined;

  constructor(room: RoomState) {
    this.room = room;
    this.#game = room.round && gameNamed(room.game).views(room.round.play, room.group?.kind === "class");
  }

  get shared(): SharedRoom {
    return (this.#shared ??= this.#sharedView());
  }

  own(viewer: Seated, followedId: string | null): OwnRoom {
    const { round, phase, game, match, remarks } = this.room;
    const own = this.#game?.own(viewer.id, followedId) ?? null;
    const total = findById(match.standings, viewer.id);
    // This runs for every move and push, and V8 is slow to add keys to a spread.
    const you = Object.assign(this.#player(viewer, viewer.name), {
      role: viewer.role,
      inRound: round !== null && gameNamed(game).isIn(round.play, viewer.id),
      standing: total && { points: total.points, place: total.place },
      remark: findById(remarks, viewer.id)?.message,
    });
    return { you, round: own && round && phase === "countdown" ? { ...own, endsAt: round.startsAt } : own };
  }

  /** For the host: the members whose name, or whose first name here, holds this text. */
  search(text: string): Fields<"room:members"> {
    const wanted = foldName(text);
    const isPupil = standsInForTeacher(this.room, this.room.hostId);
    const joinedAs = (member: Member): string | undefined => (isPupil ? undefined : member.joinedAs);
    const found = this.room.members
      .filter((member) => isOnScreens(this.room, member))
      .filter((member) =>
        [shownName(member), joinedAs(member) ?? ""].some((name) => foldName(name).includes(wanted)),
      );
    const members = found.slice(0, LIMITS.listedOthers).map((member) => ({
      ...this.#player(member, member.name),
      role: isSeated(member) ? member.role : ("left" as const),
      joinedAs: joinedAs(member),
    }));
    return { members, total: found.length };
  }

  #sharedView(): SharedRoom {
    const { room } = this;
    const { match, round } = room;
    const [players, spectators] = [membersAs(room, "player"), membersAs(room, "spectator")];
    const host = findById(room.members, room.hostId);
    const [listed, former] = [this.#listed(players), this.#former()];
    const view = (member: Seated): Player => {
      const shown = this.#asShown(member);
      return this.#player(shown, players.length > CROWD ? clipped(shown.name) : shown.name);
    };
    return {
      code: room.code,
      version: room.version,
      game: room.game,
      settings:
        gameNamed(room.game).fillSettings?.(room.settings, players, pairingOf(room.options) === "all") ??
        room.settings,
      options: room.options,
      public: room.public,
      phase: room.phase,
      hostId: room.hostId,
      hostName: host ? this.#asShown(host).name : "",
      teacherId: room.teacherId || undefined,
      playerCount: players.length,
      players: listed.map(view),
      formerPlayers: former?.map((member) => this.#formerPlayer(member)),
      spectatorCount: spectators.length,
      spectators: spectators.slice(0, SPECTATORS_LISTED).map(view),
      match: {
        round: match.round,
        rounds: match.rounds ?? Math.max(room.options.rounds, match.round),
        over: match.over,
        intro: round?.intro && rulesText(round.intro),
        introMessage: round?.intro,
        kind: match.kinds?.at(-1),
        titles: match.over && match.kinds ? titlesIn(room) : undefined,
        nextAt: match.nextAt,
        waitingFor: missingRivals(room)[0]?.id,
        againIds: match.againIds,
        standings: match.standings.slice(0, LIMITS.listedPlayers).map((total) => this.#standing(total)),
      },
      reactions: room.reactions.map(({ id, playerId, emoji }) => ({ id, playerId, emoji })),
      round: this.#round(listed, former),
      challenge: challengeView(room),
      group: room.group ?? undefined,
      lesson: lessonName(room),
      projected: room.projected ?? undefined,
    };
  }

  #round(listed: readonly Seated[], former: readonly Member[] | undefined): SharedRoom["round"] {
    const { round, phase, unrecorded } = this.room;
    if (!round || !this.#game) return null;
    const { number, practice, replayId } = round;
    const stored = phase === "results" && !unrecorded.some((result) => result.id === replayId);
    const shared = this.#game.shared(
      listed.map(({ id }) => id),
      former?.map(({ id }) => id),
    );
    return Object.assign(shared, {
      number,
      practice,
      listed: round.listed,
      replayId: stored ? replayId : undefined,
    });
  }

  /** A player's points in the match, with what the running round has earned them so far. */
  #points(id: string): number {
    // In a Party match a round's points depend on how everyone ends it.
    const inPlay =
      runningRound(this.room) && !this.room.match.kinds && this.#game ? this.#game.points(id) : 0;
    return pointsIn(this.room.match.standings, id) + inPlay;
  }

  #player({ id, tag, kind, awaySince }: Member, name: string): Player {
    return {
      id,
      name,
      tag,
      bot: kind !== "person",
      level: isLevel(kind) ? kind : undefined,
      connected: awaySince === null,
      points: this.#points(id),
    };
  }

  #asShown(member: Member): Member {
    const { held } = member;
    return held && held.round === runningRound(this.room)?.number
      ? { ...member, name: held.name, tag: held.tag }
      : member;
  }

  #formerPlayer(member: Member): Player {
    const { name, tag } = this.#nameFor(this.#asShown(member));
    return { ...this.#player(member, clipped(name)), tag };
  }

  #standing(total: MatchTotal): MatchStanding {
    const { id: playerId, kind, points, gained, place } = total;
    const { name, tag } = this.#nameFor(total);
    const crowded = this.room.match.standings.length > CROWD;
    return {
      playerId,
      name: crowded ? clipped(name) : name,
      tag,
      bot: kind !== "person",
      points,
      gained,
      place,
    };
  }

  /** A result keeps its name, but the room's screens must not bring back a name that the host has taken off them. */
  #nameFor(recorded: Pick<MatchTotal, "id" | "kind" | "name" | "tag">): Named {
    const member = findById(this.room.members, recorded.id);
    const hidden = { name: rulesText("rules.hiddenName") };
    if (recorded.name === "" || member?.role === "removed") return hidden;
    if (member && (member.namedAt === 0 || member.overruled || isLevel(member.kind)))
      return this.#asShown(member);
    return this.room.options.names === "generated" ? hidden : recorded;
  }

  /** Those of the round who have left, been removed or become spectators. Their places are still theirs. */
  #former(): readonly Member[] | undefined {
    const { members, round, game } = this.room;
    if (!round) return undefined;
    const former = members.filter(
      ({ id, role }) => role !== "player" && gameNamed(game).isIn(round.play, id),
    );
    if (former.length <= LIMITS.listedOthers) return former.length > 0 ? former : undefined;
    const ranks = new Map(this.#game?.leaders().map((id, rank) => [id, rank]));
    const rankOf = ({ id }: Member): number => ranks.get(id) ?? ranks.size;
    return former.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, LIMITS.listedOthers);
  }

  /** The leaders of the match and of the round, kept in order of joining so that rows stay put. */
  #listed(players: readonly Seated[]): readonly Seated[] {
    if (players.length <= LIMITS.listedPlayers) return players;
    const byPoints = players
      .map(({ id }) => ({ id, points: this.#points(id) }))
      .sort((a, b) => b.points - a.points)
      .map(({ id }) => id);
    const matchLeaders = byPoints.slice(0, this.room.match.round > 1 ? MATCH_LEADERS_LISTED : 0);
    const listed = new Set<string>();
    for (const id of [...matchLeaders, ...(this.#game?.leaders() ?? []), ...byPoints]) {
      if (listed.size === LIMITS.listedPlayers) break;
      if (findById(this.room.members, id)?.role === "player") listed.add(id);
    }
    return players.filter(({ id }) => listed.has(id));
  }
}
