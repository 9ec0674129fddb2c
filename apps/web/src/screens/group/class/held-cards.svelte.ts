// The server cannot show a card's code twice, so this device holds new ones until their teacher says that they have
// them. They are stored with the teacher's other keys, and so go when the teacher does. No name is stored with them.

import type { Card, Group } from "@numberhall/protocol";
import { recall, remember } from "../../../app/storage.ts";

interface HeldCard extends Omit<Card, "name"> {
  groupId: string;
}

class HeldCards {
  #changes = $state(0);

  constructor() {
    addEventListener("storage", () => this.#changes++);
  }

  /** Those of the class's present pupils, under their present names. */
  of({ id, members }: Group): Card[] {
    void this.#changes;
    return this.#read().flatMap(({ groupId, playerId, code }) => {
      const pupil = groupId === id && members.find((member) => member.playerId === playerId && member.card);
      return pupil ? [{ playerId, code, name: pupil.name }] : [];
    });
  }

  /** A pupil's new card has stopped their old one, whichever class that was held for. */
  hold(groupId: string, cards: readonly Card[]): void {
    const others = this.#read().filter((held) => !cards.some(({ playerId }) => playerId === held.playerId));
    this.#write([...others, ...cards.map(({ playerId, code }) => ({ groupId, playerId, code }))]);
  }

  move(playerIds: readonly string[], groupId: string): void {
    this.#write(
      this.#read().map((held) => (playerIds.includes(held.playerId) ? { ...held, groupId } : held)),
    );
  }

  /** One pupil's, or all of the class's. */
  drop(groupId: string, playerId?: string): void {
    const isDropped = (held: HeldCard): boolean =>
      held.groupId === groupId && held.playerId === (playerId ?? held.playerId);
    this.#write(this.#read().filter((held) => !isDropped(held)));
  }

  #read(): HeldCard[] {
    try {
      return JSON.parse(recall("new-cards") ?? "[]") as HeldCard[];
    } catch {
      return [];
    }
  }

  #write(cards: readonly HeldCard[]): void {
    remember("new-cards", cards.length > 0 ? JSON.stringify(cards) : null);
    this.#changes += 1;
  }
}

export const heldCards = new HeldCards();
