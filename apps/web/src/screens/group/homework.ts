// What new homework, or a challenge among friends, begins with.

import type { Group } from "@numberhall/protocol";
import { exerciseNamed, shippedLessons, type Topic } from "@numberhall/rules";
import { dateText } from "../../app/text.ts";

export function todayText(): string {
  return dateText(Date.now(), { day: "numeric", month: "short" });
}

/** In a week on this device's clock: before school for a class, and in the evening among friends. */
export function usualClosing({ you }: Group): number {
  const closing = new Date();
  closing.setDate(closing.getDate() + 7);
  return closing.setHours(you.may.includes("track") ? 8 : 20, 0, 0, 0);
}

/** The topic of the latest lesson that the class had, or else the one that suits any age. */
export function lastTopic({ lessons = [], lessonsHad = {} }: Group): Topic {
  const topics = Object.entries(lessonsHad)
    .sort(([, a], [, b]) => b - a)
    .flatMap(([hadId]) => {
      const rounds = [...shippedLessons(), ...lessons].find(({ id }) => id === hadId)?.rounds ?? [];
      // A lesson may warm up on another topic, and ends on its own.
      return rounds.flatMap((name) => exerciseNamed(name)?.topic ?? []).slice(-1);
    });
  return topics[0] ?? "reasoning";
}
