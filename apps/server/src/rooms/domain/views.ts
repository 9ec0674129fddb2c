// Views are built field by field, so nothing reaches a client unless it is named here or in a game's views.

import {
  LIMITS,
  RIGHTS,
  shownName,
  withOnlyShown,
  type Fields,
  type OwnRoom,
  type Player,
  type SharedRoom,
} from "@numberhall/protocol";
import {
  EVERYONE,
  findById,
  gameNamed,
  hasQueue,
  isLevel,
  lineAfter,
  planOf,
  ROBOT,
  type Audience,
} from "@numberhall/rules";
import { foldName } from "../../players/names.ts";
import { settingsForAll, settingsOnlyFor } from "./authored.ts";
import { backingView } from "./backing.ts";
import { rankingFor } from "./ranking.ts";
import { characterOf } from "./characters.ts";
import { discussionView } from "./discussion.ts";
import { introductionView, readinessIn, type Readiness } from "./introductions.ts";
import { listingOf, type GameViews, type Listing } from "./listing.ts";
import { CROWD, matchView, seesPlace, titleOf } from "./match-view.ts";
import { challengeView } from "./match.ts";
import { asShown, clipName, isOnScreens, isSeated, recordedName, seatedMember } from "./members.ts";
import { onRoomClock, pauseView } from "./pauses.ts";
import { policyOf, type Policy } from "./policy.ts";
import { pointsIn, resultsLeft } from "./results.ts";
import { skipIn } from "./skipping.ts";
import { rulesIn, runningRound, type Member, type RoomState, type Seated, type Viewer } from "./state.ts";
import { playedFor, teamsShownWith } from "./team-views.ts";
import { teamOf } from "./teams.ts";
import { laneSettings } from "./levels.ts";

const SPECTATORS_LISTED = 10;
const QUEUE_LISTED = 40;

const NONE_SHOWN = { placesShown: 0, placesOnStage: 0 };
const SCREEN = { name: "", character: ROBOT, bot: false, connected: true, points: 0 } as const;

/** What viewers see of one state of a room. Whatever their views have in common is worked out once. */
export class RoomViews {
  readonly room: RoomState;
  readonly #policy: Policy;
  readonly #game: GameViews | null;
  /** The same for those who see no places. */
  #unplaced: GameViews | null | undefined;
  readonly #readiness: Readiness | undefined;
  /** All who see everything share the view under null. Anyone else has their own, which holds their own place too. */
  readonly #shared = new Map<string | null, SharedRoom>();
  /** By how many places a viewer sees. Each pupil has a view of their own, so a list for each would cost the square of the class. */
  readonly #listings = new Map<number, Listing>();

  constructor(room: RoomState) {
    this.room = room;
    this.#policy = policyOf(room);
    this.#game = this.#viewsFor(EVERYONE);
    this.#readiness = readinessIn(room);
  }

  shared(viewer: Viewer): SharedRoom {
    const audience = this.#policy.audienceOf(viewer);
    const seesInvite = this.#policy.seesInvite(viewer);
    const key = audience.places === Infinity && seesInvite ? null : audience.viewerId;
    let view = this.#shared.get(key);
    if (!view)
      this.#shared.set(key, (view = this.#sharedView(key === null ? EVERYONE : audience, seesInvite)));
    return view;
  }

  own(viewer: Viewer, followedId: string | null): OwnRoom {
    const { round, phase } = this.room;
    const audience = this.#policy.audienceOf(viewer);
    const own = onRoomClock(this.#gameFor(audience)?.own(audience, followedId), round?.pausedMs) ?? null;
    const you = viewer.role === "screen" ? this.#screen(viewer.id) : this.#you(viewer, audience);
    if (this.#policy.isCalm(viewer)) you.calm = true;
    // The settings are changed on the host's big screen too, between rounds.
    const isHidden = viewer.role === "screen" && runningRound(this.room) !== null;
    const settings = settingsOnlyFor(this.room, isHidden ? "" : viewer.id);
    return {
      settings,
      you,
      round: own && round && phase === "countdown" ? { ...own, endsAt: round.startsAt } : own,
    };
  }

  /** For the host: the members whose name, or whose first name here, holds this text. */
  search(text: string): Fields<"room:members"> {
    const wanted = foldName(text);
    const host = seatedMember(this.room, this.room.hostId);
    if (!host) return { members: [], total: 0 };
    const [audience, refusal] = [this.#policy.audienceOf(host), this.#policy.whyNot(host, "read-results")];
    const joinedAs = (member: Member): string | undefined => (refusal ? undefined : member.joinedAs);
    const found = this.room.members
      .filter((member) => isOnScreens(this.room, member))
      .filter((member) =>
        [shownName(member), joinedAs(member) ?? ""].some((name) => foldName(name).includes(wanted)),
      );
    const members = found.slice(0, LIMITS.listedOthers).map((member) => ({
      ...this.#player(member, member.name, audience),
      role: isSeated(member) ? member.role : ("left" as const),
      teamId: teamOf(this.room, member),
      joinedAs: joinedAs(member),
    }));
    return { members, total: found.length };
  }

  #viewsFor(audience: Audience): GameViews | null {
    const { round } = this.room;
    return round && rulesIn(this.room).views(round.play, this.#policy.placedFor(audience));
  }

  #gameFor(audience: Audience): GameViews | null {
    return audience.places === 0 ? (this.#unplaced ??= this.#viewsFor(audience)) : this.#game;
  }

  /** The host's own big screen is nobody too, and still has their controls. */
  #screen(id: string): OwnRoom["you"] {
    const member = seatedMember(this.room, id);
    const { may = [], inRound = false } = member ? this.#you(member, EVERYONE) : {};
    return { ...SCREEN, id, role: "screen", seat: member?.role, may, inRound };
  }

  #you(member: Seated, audience: Audience): OwnRoom["you"] {
    const { round, remarks } = this.room;
    const total = findById(rankingFor(this.room, audience), member.id);
    // This runs for every move and push, and V8 is slow to add keys to a spread.
    return Object.assign(this.#player(member, member.name, audience), {
      role: member.role,
      may: RIGHTS.filter((right) => !this.#policy.whyNot(member, right)),
      awaited: this.#readiness?.waiting.has(member.id) || undefined,
      inRound: round !== null && rulesIn(this.room).isIn(round.play, member.id),
      standing: total && { points: total.points, place: total.place },
      title: total && titleOf(this.room, member.id),
      teamId: teamOf(this.room, member),
      playedFor: playedFor(this.room, member),
      remark: audience.places > 0 ? findById(remarks, member.id)?.message : undefined,
    });
  }

  #listingFor({ places, moves }: Audience): Listing {
    const audience = { places, moves, viewerId: "" };
    const listing =
      this.#listings.get(places) ??
      listingOf(this.room, this.#game, audience, {
        pointsOf: (id) => (this.#isUnplaced(id) ? 0 : this.#points(id)),
        rowOf: (member, players) => this.#row(member, players, audience),
      });
    this.#listings.set(places, listing);
    return listing;
  }

  #row(member: Seated, { length }: Listing["players"], audience: Audience): Player {
    const shown = asShown(this.room, member);
    return this.#player(shown, length > CROWD ? clipName(shown.name) : shown.name, audience);
  }

  #sharedView(audience: Audience, seesInvite: boolean): SharedRoom {
    const { room } = this;
    const { challenge, invite, lesson } = room;
    const { followsRoster, invitesToGroup } = this.#policy;
    const { placesShown, placesOnStage } = audience.places === 0 ? NONE_SHOWN : this.#policy;
    const partial = audience.places < Infinity || undefined;
    const { pairs } = gameNamed(room.game).match;
    const { players, spectators, listed, listedIds, rows, former, teams } = this.#listingFor(audience);
    const host = findById(room.members, room.hostId);
    const teamsShown = teams && placesShown !== undefined ? teamsShownWith(room, placesShown) : undefined;
    const view = (member: Seated): Player => this.#row(member, players, audience);
    const own = findById(listed, audience.viewerId);
    return {
      code: room.code,
      version: room.version,
      game: room.game,
      settings:
        laneSettings(room, audience.viewerId) ??
        pairs?.settingsFor(room.settings, players, planOf(room).seating !== "one") ??
        settingsForAll(room),
      options: room.options,
      policy: { placesShown, placesOnStage, teamsShown, partial, followsRoster, invitesToGroup },
      public: room.public,
      phase: room.phase,
      hostId: room.hostId,
      hostName: host ? asShown(this.room, host).name : "",
      teacherId: room.teacherId || undefined,
      playerCount: players.length,
      players: own ? rows.with(listed.indexOf(own), view(own)) : [...rows],
      formerPlayers: former?.map((member) => this.#formerPlayer(member, audience)),
      spectatorCount: spectators.length,
      spectators: spectators.slice(0, SPECTATORS_LISTED).map(view),
      screenCount: room.screenIds.filter((id) => !seatedMember(room, id)).length || undefined,
      resultsLeft: resultsLeft(room.results),
      match: matchView(room, audience),
      teams:
        (partial ?? room.calm?.all) && teamsShown
          ? teams?.map((team) => withOnlyShown(team, teamsShown))
          : teams,
      introduction: this.#readiness && introductionView(room, this.#readiness),
      pause: pauseView(room),
      skips: skipIn(room),
      backing: audience.places > 0 ? backingView(room) : undefined,
      hostAnswered: room.hostAnswered || undefined,
      reactions: room.reactions.map(({ id, playerId, emoji }) => ({ id, playerId, emoji })),
      round: this.#round(audience, listedIds, former),
      challenge: challenge ? challengeView(challenge, room) : undefined,
      group: room.group ?? undefined,
      invite: invite && seesInvite ? { code: invite.code, name: invite.name } : undefined,
      lesson: lesson ? { id: lesson.id, title: lesson.title, notes: lesson.notes } : undefined,
      discussion: discussionView(room),
      projected: room.projected ?? undefined,
    };
  }

  #round(
    audience: Audience,
    listedIds: readonly string[],
    former: readonly Member[] | undefined,
  ): SharedRoom["round"] {
    const { round, phase, unrecorded, results } = this.room;
    const game = this.#gameFor(audience);
    if (!round || !game) return null;
    const { number, proofId, practice, replayId, line } = round;
    const stored = phase === "results" && !unrecorded.some((result) => result.id === replayId);
    const shared = game.shared(
      audience,
      listedIds,
      former?.map(({ id }) => id),
    );
    const queue =
      phase === "results" && line ? lineAfter(line, results.at(-1)?.players ?? []) : line?.slice(2);
    return Object.assign(onRoomClock(shared, round.pausedMs), {
      number,
      proofId,
      queue: hasQueue(line) ? queue?.slice(0, QUEUE_LISTED) : undefined,
      practice,
      listed: round.listed,
      replayId: stored ? replayId : undefined,
    });
  }

  /** A player's points in the match, with what the running round has earned them so far. */
  #points(id: string): number {
    const { room } = this;
    // In a Party match a round's points depend on how everyone ends it.
    const game = runningRound(room) && !room.match.kinds ? this.#game : null;
    const inPlay = planOf(room).points === "accuracy" ? game?.credit?.(id) : game?.points(id);
    return pointsIn(room.match.standings, id) + (inPlay ?? 0);
  }

  #player(member: Member, name: string, audience: Audience): Player {
    const { id, tag, kind, awaySince } = member;
    // What the running round has earned would give away a place in it.
    const isLive = audience.places === Infinity || id === audience.viewerId;
    const earlier = (): number =>
      seesPlace(this.room, audience, id) ? pointsIn(this.room.match.standings, id) : 0;
    return {
      id,
      name,
      tag,
      character: characterOf(member),
      bot: kind !== "person",
      level: isLevel(kind) ? kind : undefined,
      connected: awaySince === null,
      points: isLive ? this.#points(id) : earlier(),
      unplaced: (audience.places === Infinity && this.#isUnplaced(id)) || undefined,
    };
  }

  #isUnplaced(id: string): boolean {
    return this.room.calm !== null && this.#policy.placedFor(EVERYONE)?.(id) === false;
  }

  #formerPlayer(member: Member, audience: Audience): Player {
    const { name, tag } = recordedName(this.room, asShown(this.room, member));
    return { ...this.#player(member, clipName(name), audience), tag };
  }
}
