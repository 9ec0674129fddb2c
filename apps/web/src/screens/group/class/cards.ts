import type { Answer } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { router } from "../../../app/router.svelte.ts";
import { session } from "../../../app/session.svelte.ts";
import { heldCards } from "./held-cards.svelte.ts";

/** This many of the longest names fit in one request. */
const AT_ONCE = 15;

export function batchesOf(items: readonly string[]): string[][] {
  const count = Math.ceil(items.length / AT_ONCE);
  return Array.from({ length: count }, (_, index) => items.slice(index * AT_ONCE, (index + 1) * AT_ONCE));
}

interface Outcome {
  /** How many of them have their cards. */
  saved: number;
  error?: Refusal["error"];
}

/** Holds each batch of cards as it arrives, and stops at the first refusal. */
async function inBatches(
  id: string,
  items: readonly string[],
  ask: (batch: string[]) => Promise<Answer<"group:add-pupils">>,
): Promise<Outcome> {
  let saved = 0;
  for (const batch of batchesOf(items)) {
    const answer = await ask(batch);
    if (!answer.ok) return { saved, error: answer.error };
    heldCards.hold(id, answer.cards);
    saved += batch.length;
  }
  return { saved };
}

/** The sheet has an address of its own, so a reload shows it again, and no other page of the class shows a code. */
export function showCards(id: string): void {
  if (router.route.screen === "group" && router.route.id === id) router.go(`g/${id}/cards`);
}

export function addPupils(id: string, names: readonly string[]): Promise<Outcome> {
  return inBatches(id, names, (batch) => session.client.request("group:add-pupils", { id, names: batch }));
}

export async function replaceCards(id: string, playerIds: readonly string[]): Promise<void> {
  const { saved } = await inBatches(id, playerIds, (batch) =>
    session.ask("group:replace-cards", { id, playerIds: batch }),
  );
  if (saved > 0) showCards(id);
}
