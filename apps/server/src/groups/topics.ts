// A pupil's level and state in each topic. The few rounds that they are judged on are kept apart from the
// judgement, so that progress and a room's deal read one small part for each pupil.

import type { PupilProgress, PupilRound } from "@numberhall/protocol";
import {
  GAME_NAMES,
  gameNamed,
  joinedRecords,
  MISCONCEPTION_IDS,
  NEW_TO_TOPIC,
  standingAt,
  standingIn,
  topicRound,
  TOPICS,
  withTopicRound,
  type Assessed,
  type Topic,
  type TopicLevels,
  type TopicRecord,
  type TopicStanding,
} from "@numberhall/rules";
import { z } from "zod";
import { replayOf, type FullResult } from "../rooms/domain/results.ts";
import { part, type Part, type RecordDraft } from "../store/records.ts";
import { noteProgress, type GroupDraft } from "./group.ts";

const number = z.number();
const flag = z.literal(true).optional();
const answers = z
  .array(z.object({ expression: z.string(), min: number, max: number, truth: number, value: number }))
  .readonly()
  .optional();

const record = z
  .object({
    level: number,
    rounds: z
      .array(
        z.object({
          id: z.string(),
          at: number,
          game: z.enum(GAME_NAMES),
          level: number.optional(),
          accuracy: number.optional(),
          incomplete: z.enum(["unplayed", "abandoned", "interrupted"]).optional(),
          metAim: z.boolean().optional(),
          restsOnOthers: flag,
          isPartial: flag,
          answers,
        }),
      )
      .readonly(),
  })
  .default(NEW_TO_TOPIC);

const standing = z.object({
  level: number,
  state: z.enum(["secure", "practising", "needs-help"]),
  enough: z.boolean(),
  accuracy: number.optional(),
  lastAt: number.optional(),
  isUnmeasured: flag,
  misconception: z.enum(MISCONCEPTION_IDS).optional(),
  evidence: answers,
});
const standings = z.partialRecord(z.enum(TOPICS), standing).default({});

type Standings = Partial<Record<Topic, TopicStanding>>;

export function standingsPart(playerId: string): Part<Standings> {
  return part(`topics:${playerId}`, standings);
}

export function recordPart(playerId: string, topic: Topic): Part<TopicRecord> {
  return part(`topic:${playerId}:${topic}`, record);
}

/** A record and its standing change together, and go together once the record has no round. */
async function changeRecord(
  draft: RecordDraft,
  playerId: string,
  topic: Topic,
  change: (before: TopicRecord) => TopicRecord,
): Promise<void> {
  const [stored, all] = [recordPart(playerId, topic), standingsPart(playerId)];
  const before = await draft.get(stored);
  const after = change(before);
  if (after === before) return;
  const { [topic]: _was, ...others }: Standings = await draft.get(all);
  const now = after.rounds.length > 0 ? { ...others, [topic]: standingIn(topic, after) } : others;
  if (after.rounds.length > 0) draft.put(stored, after);
  else draft.delete(stored);
  if (Object.keys(now).length > 0) draft.put(all, now);
  else draft.delete(all);
  await noteProgress(draft, [playerId]);
}

/** `round` has the pupil's answers, unless the class has forgotten its moves. Adding a row twice has no effect. */
export async function addToTopic(
  draft: RecordDraft,
  playerId: string,
  row: PupilRound & Assessed,
  round?: FullResult,
): Promise<void> {
  const { topic, replayId: id, at, game, level, accuracy, incomplete, metAim, restsOnOthers } = row;
  if (!topic) return;
  const { credit } = round?.players.find((each) => each.playerId === playerId) ?? {};
  const replay = round && replayOf(round, playerId);
  const asked = replay && gameNamed(game).grading?.lineAnswers?.(replay, playerId);
  const played = { id, at, game, level, accuracy, incomplete, metAim, restsOnOthers };
  const added = topicRound(played, credit, asked);
  await changeRecord(draft, playerId, topic, (before) => withTopicRound(topic, before, added));
}

/** For a pupil who is moved. It does not need their rounds, which their class may have forgotten. */
export async function copyTopics(from: RecordDraft, to: RecordDraft, playerId: string): Promise<void> {
  for (const topic of TOPICS) {
    const brought = await from.get(recordPart(playerId, topic));
    if (brought.rounds.length > 0)
      await changeRecord(to, playerId, topic, (own) => joinedRecords(topic, own, brought));
  }
}

/** Forgets the rounds up to this time, and with a topic's last round its level too. */
export async function forgetTopics(draft: RecordDraft, playerId: string, until: number): Promise<void> {
  await draft.getAll(TOPICS.map((topic) => recordPart(playerId, topic)));
  for (const topic of TOPICS)
    await changeRecord(draft, playerId, topic, (before) => {
      const rounds = before.rounds.filter(({ at }) => at > until);
      return rounds.length < before.rounds.length ? { ...before, rounds } : before;
    });
}

/** By the ids that are given, the levels at which these players play `topic/auto`. A lesson deals its own to whoever has none. */
export async function levelsOf(
  draft: GroupDraft,
  playerIds: readonly string[],
  { measuredOnly = false } = {},
): Promise<Map<string, TopicLevels>> {
  const all = await draft.getAll(playerIds.map((id) => standingsPart(draft.keptAs(id))));
  const levelsIn = (own: Standings = {}): TopicLevels =>
    Object.fromEntries(
      Object.entries(own).flatMap(([topic, { level, isUnmeasured }]) =>
        measuredOnly && isUnmeasured ? [] : [[topic, level]],
      ),
    );
  return new Map(playerIds.map((id, index) => [id, levelsIn(all[index])]));
}

/** A misconception is a teacher's working guess about a child, so only a teacher is sent it. */
export function topicsView(
  own: Standings,
  counts: Partial<Record<Topic, number>>,
  isForTeacher: boolean,
): PupilProgress["topics"] {
  const topics: PupilProgress["topics"] = {};
  for (const topic of TOPICS.filter((each) => own[each] ?? counts[each])) {
    const { misconception, evidence, isUnmeasured, ...judged } = standingAt(
      own[topic] ?? standingIn(topic, NEW_TO_TOPIC),
      Date.now(),
    );
    topics[topic] = {
      ...judged,
      rounds: counts[topic] ?? 0,
      ...(isForTeacher && { misconception, evidence }),
    };
  }
  return topics;
}
