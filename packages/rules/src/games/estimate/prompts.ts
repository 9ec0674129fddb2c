import { message, type Message } from "@numberhall/messages";

export interface FriendPrompt {
  readonly id: string;
  readonly min: number;
  readonly max: number;
  readonly text: Message;
}

export interface Opposites {
  readonly id: string;
  readonly low: Message;
  readonly high: Message;
}

export const FRIEND_PROMPTS: readonly FriendPrompt[] = [
  { id: "spy", min: 0, max: 10, text: message("rules.exercise.bluff") },
];
export const OPPOSITES: readonly Opposites[] = [
  { id: "heat", low: message("rules.exercise.lie"), high: message("rules.exercise.digits") },
];
