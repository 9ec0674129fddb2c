// What there is to practise. A topic is data over the games, and no game asks which topic it is played for.

import { type Message, message } from "@numberhall/messages";

export const TOPICS = [
  "place-value",
  "operations",
  "factors",
  "fractions",
  "decimals",
  "negatives",
  "reasoning",
] as const;
export type Topic = (typeof TOPICS)[number];

/** Every topic has this many levels, from 1. */
export const TOPIC_LEVELS = 5;

/** What a round practises. */
export interface Practised {
  readonly topic: Topic;
  readonly level: number;
}

/** The levels that a pupil has reached. A topic in which they have finished nothing has none. */
export type TopicLevels = Readonly<Partial<Record<Topic, number>>>;

/** `practising` also stands for a topic with too little evidence to say more. */
export type TopicState = "secure" | "practising" | "needs-help";

export function topicTitle(topic: Topic): Message {
  return message("rules.topic.title", { topic: topic.replace("-", "") });
}

/** Where a pupil put a number or a sum on a line. */
export interface LineAnswer {
  readonly expression: string;
  readonly min: number;
  readonly max: number;
  readonly truth: number;
  readonly value: number;
}
