// What a teacher and their pupils were told, which the audit later compares with the store.

import type { Client } from "@numberhall/client";
import type { Random } from "@numberhall/rules";

export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  readonly inviteCode: string;
  homeworkId?: string;
  lessonCode?: string;
  isDeleted?: boolean;
}

export interface Card {
  readonly code: string;
  /** It is `ending` while the teacher waits for the answer to a request that ends it. */
  state: "valid" | "ending" | "ended";
}

export interface Pupil {
  readonly id: string;
  readonly name: string;
  /** Oldest first. */
  readonly cards: Card[];
  /** Empty once the pupil has been removed, or deleted with their class. */
  classes: SchoolClass[];
  /** The replay ids of the rounds that they are known to have finished. */
  readonly rounds: Set<string>;
}

export class Register {
  readonly classes: SchoolClass[] = [];
  readonly pupils: Pupil[] = [];
  /** The promises that were seen to be broken while the school was open. */
  readonly violations: string[] = [];
  readonly counts = {
    cardsReplaced: 0,
    pupilsMoved: 0,
    pupilsShared: 0,
    pupilsRemoved: 0,
    classesDeleted: 0,
    oldCardTries: 0,
  };
  /** How many changes to the classes the teacher has finished. */
  chores = 0;
  /** Everyone finishes what they are doing, and begins nothing more. */
  isClosing = false;

  get openClasses() {
    return this.classes.filter(({ isDeleted }) => !isDeleted);
  }

  get enrolled() {
    return this.pupils.filter(({ classes }) => classes.length > 0);
  }
}

/** Where a school plays: in the simulation, or on real servers. */
export interface Setting {
  readonly random: Random;
  /** A client that never gives up on a request. */
  connect(token: string): Client;
  /** Waits for between half of this time and all of it. */
  pause(ms: number): Promise<void>;
}
