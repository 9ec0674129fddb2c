import type { Room } from "@numberhall/protocol";

/** Called with every change to the room. */
export function noteCommitment(_room: Room): void {}
