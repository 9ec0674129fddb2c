// The part of the move to format 3 that joins several records up. Format 2 kept a member's records under a key,
// made a new player of every new card, and enrolled whoever sat in a room that was kept as a class.
// Each step has no effect the second time, and the group's own parts are replaced last and together.

import { GROUP_LIMITS, LIMITS } from "@numberhall/protocol";
import { emptyProfile, type Calendar, type Random } from "@numberhall/rules";
import { NO_WORDS } from "../../players/names.ts";
import { Profiles, type StoredProfile } from "../../players/profiles.ts";
import { seatedMember } from "../../rooms/domain/members.ts";
import { memberPolicyOf } from "../../rooms/domain/policy.ts";
import { withReceiptsFiled } from "../../rooms/domain/receipts.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { roomFromLog } from "../../rooms/runtime/room-log.ts";
import { resultInFormat3 } from "../../store/migrations/format-3.ts";
import { currentLog } from "../../store/migrations/texts.ts";
import { RECEIPTS, Records, recordText } from "../../store/records.ts";
import { newStamp, stampOf, type Store } from "../../store/store.ts";
import { CHALLENGES } from "../challenges.ts";
import { Codes } from "../codes.ts";
import type { SortedRounds } from "../earlier-rounds.ts";
import { GROUP, GroupDraft, PRESENCE, type Member } from "../group.ts";
import { EXTENT } from "../extent.ts";
import { keptReplayId, roundPart, type GroupRound } from "../history.ts";
import { withLink } from "../members.ts";
import { addRound } from "../progress.ts";
import { upgradeEndings, upgradeWeeks } from "./endings.ts";
import {
  commit,
  GROUP_AS_IT_IS,
  oldPart,
  Overtaken,
  roundsOf,
  survey,
  type ByKey,
  type Findings,
  type OldMember,
  type Upgrade,
} from "./old-group.ts";
import { rejoined, swapped, wasBetter } from "./split-pupils.ts";

async function upgradeRounds(upgrade: Upgrade, { successors }: Findings): Promise<void> {
  const { boards } = upgrade.store;
  for await (const [rounds, step] of roundsOf(upgrade)) {
    for (const { keys, origin, ...old } of rounds) {
      let round = resultInFormat3({ ...old, origin }) as GroupRound;
      for (const [oldId, newId] of Object.entries(successors)) {
        if (!wasBetter(round, oldId, newId)) continue;
        round = swapped(round, oldId, newId);
        round = {
          ...round,
          players: round.players.map((row) => (row.playerId === newId ? { ...row, erased: undefined } : row)),
        };
      }
      step.put(roundPart(round.id), round);
      // Keeping a room as a group used to take its replays from whoever had their links.
      if (old.at >= upgrade.madeAt || old.at + LIMITS.replayMs <= Date.now()) continue;
      await boards.putReplay(
        keptReplayId(old.id),
        recordText({ groupId: origin.groupId }),
        old.at + GROUP_LIMITS.keptMs,
      );
      await boards.putReplay(old.id, recordText(resultInFormat3(old)), old.at + LIMITS.replayMs);
    }
    await commit(upgrade, step);
  }
}

async function rekey<T>(
  draft: GroupDraft,
  from: string,
  to: string,
  change = (value: T): unknown => value,
): Promise<void> {
  const value = await draft.get(oldPart<T>(from));
  if (value === undefined) return;
  draft.delete(oldPart(from));
  draft.put(oldPart(to), change(value));
}

async function readRoomLog(
  { store: { rooms } }: Upgrade,
  code: string,
): Promise<{ room: RoomState; stamp: string } | null> {
  const { entries } = await rooms.read(code, null);
  try {
    return { room: roomFromLog(currentLog(entries)), stamp: stampOf(entries.at(-1) ?? "") };
  } catch {
    // It is gone, or damaged.
    return null;
  }
}

async function upgradeRoom(
  upgrade: Upgrade,
  code: string,
  { successors }: Findings,
  guestIds: string[],
): Promise<void> {
  const [{ old, draft, random }, found] = [upgrade, await readRoomLog(upgrade, code)];
  if (found?.room.group?.id !== draft.id) return;
  let { room } = found;
  for (const [oldId, newId] of Object.entries(successors)) {
    const pupil = old.members.find(({ playerId }) => playerId === newId);
    if (pupil) room = rejoined(room, oldId, pupil);
  }
  const seated = guestIds.filter((id) => seatedMember(room, id));
  if (seated.length > 0) room = { ...room, invite: { code: old.code, name: old.name, guestIds: seated } };
  if (room === found.room) return;
  const entry = newStamp(random) + JSON.stringify({ format: 3, room: withReceiptsFiled(room) });
  if (await upgrade.store.rooms.append(code, { after: found.stamp, entry, replaces: true }))
    throw new Overtaken();
}

/** Gives a profile the card and the rooms for challenges that only its group knew of. */
async function upgradeProfile(
  upgrade: Upgrade,
  { playerId, tries = [] }: Pick<OldMember, "playerId" | "tries">,
  change: (profile: StoredProfile) => StoredProfile,
): Promise<void> {
  const groupId = upgrade.draft.id;
  const begun: NonNullable<StoredProfile["tries"]> = [];
  for (const { code, until } of tries) {
    const createKey = (await readRoomLog(upgrade, code))?.room.createKey;
    if (createKey?.startsWith(playerId))
      begun.push({ key: createKey.slice(playerId.length + 1).trim(), code, until, groupId });
  }
  await upgrade.profiles.update(playerId, (profile) => {
    const others = profile.tries?.filter((each) => each.groupId !== groupId) ?? [];
    return change(begun.length > 0 ? { ...profile, tries: [...others, ...begun] } : profile);
  });
}

/** Resolves with those who were put in a class without being asked, and never came to it themselves. */
async function upgradeMembers(upgrade: Upgrade, { cameIds }: Findings): Promise<string[]> {
  const {
    store: { records },
    random,
    profiles,
    draft,
    old,
    madeAt,
  } = upgrade;
  const [{ id }, codes, receipts] = [draft, new Codes(records, random), await draft.get(RECEIPTS)];
  // Guests were added together with the founder, before the founder's link was written. Nobody could join before that.
  const founder = await profiles.get(old.members.find(({ key }) => key === "m0")?.playerId ?? "");
  const linkedAt = founder.groups?.find((link) => link.id === id)?.at ?? madeAt;
  const addedBy = Math.min(Math.max(linkedAt, madeAt + 1), madeAt + 1_000);

  for (const { heirId, cardPointer, ...departure } of old.departures) {
    const { erasedAt, groups, rooms, ...history } = await profiles.get(departure.playerId);
    if (heirId)
      await profiles.update(heirId, (heir) =>
        heir.rounds > 0 ? heir : { ...history, id: heirId, name: null },
      );
    await upgradeProfile(upgrade, departure, (profile) =>
      cardPointer ? { ...profile, card: { id: cardPointer, tokenHash: "" } } : profile,
    );
  }
  const guestIds = [];
  for (const member of old.members) {
    const { playerId, joinedAt, card, tries } = member;
    const wasAdded = memberPolicyOf(old, member).schoolRole === "pupil" && joinedAt <= addedBy;
    const isGuest = wasAdded && !card && !tries && !receipts[playerId] && !cameIds.includes(playerId);
    if (isGuest) guestIds.push(playerId);
    if (card) await codes.write(card.pointer, { playerId, salt: (await codes.read(card.pointer)).salt });
    await upgradeProfile(upgrade, member, (profile) => {
      if (isGuest) return { ...profile, groups: profile.groups?.filter((link) => link.id !== id) };
      if (!card || profile.card) return profile;
      // A card that was made for a guest came with a copy of that guest's own history.
      const recent = profile.recent.filter(({ at }) => at >= joinedAt);
      const own =
        wasAdded && recent.length < profile.recent.length
          ? { ...emptyProfile(playerId), recent, rounds: recent.length, tries: profile.tries }
          : profile;
      return withLink({ ...own, card: { id: card.pointer, tokenHash: playerId } }, { id, pupil: true });
    });
  }
  return guestIds;
}

/** Puts player ids in the place of keys, in the group and in its tables. */
async function upgradeParts({ draft, old }: Upgrade, guestIds: string[]): Promise<void> {
  const ids = new Map(old.members.map(({ key, playerId }) => [key, playerId]));
  const byId = (byKey: ByKey): ByKey =>
    Object.fromEntries([...ids].flatMap(([key, id]) => (byKey[key] ? [[id, byKey[key]]] : [])));
  const inPlace = <T>(name: string, change: (value: T) => unknown): Promise<void> =>
    rekey(draft, name, name, change);

  for (const [key, id] of ids) {
    await rekey(draft, `rankings:${key}`, `rankings:${id}`);
    await rekey(draft, `rivals:${key}`, `rivals:${id}`, byId);
  }
  await inPlace<{ tallies: ByKey; earlier: { winners: string[] }[] }>(
    "season",
    ({ tallies, earlier, ...season }) => ({
      ...season,
      rows: byId(tallies),
      earlier: earlier.map((each) => ({
        ...each,
        winners: each.winners.flatMap((key) => ids.get(key) ?? []),
      })),
    }),
  );
  await inPlace<{ standings: { key: string }[] }[]>("matches", (matches) =>
    matches.map((match) => ({
      ...match,
      standings: match.standings.map(({ key, ...row }) => ({ ...row, playerId: ids.get(key) })),
    })),
  );
  const challenges = await draft.get(CHALLENGES);
  draft.put(CHALLENGES, {
    ...challenges,
    list: challenges.list.map((each) => ({ ...each, setBy: ids.get(each.setBy ?? "") })),
  });
  for (const { number } of challenges.list) await inPlace(`tries:${number}`, byId);

  const { keysGiven, members, departures, ...rest } = old;
  draft.put(GROUP, {
    ...rest,
    members: members
      .filter(({ playerId }) => !guestIds.includes(playerId))
      .map(({ key, card, tries, ...member }): Member => ({
        ...member,
        card: card && (card.used ? "used" : "new"),
      })),
    invitedIds: guestIds,
    departures: departures.map(({ playerId, role, at }) => ({ playerId, role, at })),
  });
}

async function run(upgrade: Upgrade): Promise<void> {
  const { draft, old, calendar } = upgrade;
  const noted = oldPart<Findings>("findings");
  const findings = (await draft.get(noted)) ?? (await survey(upgrade));
  // Only a step that is new is stored, or two servers could overtake each other for ever.
  if (!draft.peek(noted)) draft.put(noted, findings);
  await commit(upgrade, draft);
  await upgradeRounds(upgrade, findings);
  const known: SortedRounds = new Map();
  for (const member of old.members) await upgradeWeeks(upgrade, member, known);
  const guestIds = await upgradeMembers(upgrade, findings);
  for (const code of Object.keys(draft.presence.rooms)) await upgradeRoom(upgrade, code, findings, guestIds);
  await upgradeParts(upgrade, guestIds);
  await upgradeEndings(upgrade, findings);
  for (const round of await draft.getAll(findings.lostIds.map(roundPart)))
    if (round?.origin) await addRound(draft, { ...round, origin: round.origin }, calendar);
  draft.delete(noted);
  await commit(upgrade, draft);
}

/** Brings one group to format 3. It may be interrupted, repeated, or run by two servers at once. */
export async function upgradeGroup(
  store: Store,
  id: string,
  random: Random,
  calendar: Calendar,
): Promise<void> {
  const profiles = new Profiles(store.boards, random);
  const records = new Records(store.records, random, {
    open: () => new GroupDraft(store.records, id, NO_WORDS).open([GROUP_AS_IT_IS, PRESENCE, EXTENT]),
    dueAt: (draft) => draft.dueAt,
  });
  for (;;) {
    const draft = await records.open(id);
    const old = draft.peek(GROUP_AS_IT_IS);
    if (old?.keysGiven === undefined) return;
    const [season] = await new GroupDraft(store.records, id, NO_WORDS).getAll([
      oldPart<ByKey<number>>("season"),
    ]);
    const firstSeasonAt = season?.number === 1 ? season.since : undefined;
    const madeAt = old.members.find(({ key }) => key === "m0")?.joinedAt ?? firstSeasonAt ?? -Infinity;
    try {
      await run({ store, random, calendar, profiles, records, draft, old, madeAt });
    } catch (error) {
      // Whatever another server has upgraded meanwhile no longer reads as format 2.
      if (!(error instanceof Overtaken) && (await records.revisionOf(id)) === draft.revision) throw error;
    }
  }
}
