import type { Answer, Card } from "@numberhall/protocol";
import { session } from "../../../app/session.svelte.ts";

/** This many of the longest names fit in one request. */
const AT_ONCE = 15;

export function batchesOf(items: readonly string[]): string[][] {
  const count = Math.ceil(items.length / AT_ONCE);
  return Array.from({ length: count }, (_, index) => items.slice(index * AT_ONCE, (index + 1) * AT_ONCE));
}

/** Stops at the first refusal, which is shown, and resolves with the cards that were made. */
async function inBatches(
  items: readonly string[],
  ask: (batch: string[]) => Promise<Answer<"group:add-pupils">>,
): Promise<Card[]> {
  const cards: Card[] = [];
  for (const batch of batchesOf(items)) {
    const answer = await ask(batch);
    if (!answer.ok) break;
    cards.push(...answer.cards);
  }
  return cards;
}

export function addPupils(id: string, names: readonly string[]): Promise<Card[]> {
  return inBatches(names, (batch) => session.ask("group:add-pupils", { id, names: batch }));
}

export function replaceCards(id: string, playerIds: readonly string[]): Promise<Card[]> {
  return inBatches(playerIds, (batch) => session.ask("group:replace-cards", { id, playerIds: batch }));
}
