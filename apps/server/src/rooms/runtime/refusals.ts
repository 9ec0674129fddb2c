import { refuse } from "@numberhall/rules";

export const UNAVAILABLE = refuse(
  "unavailable",
  "The server cannot save anything right now. Trying again shortly should work.",
);
export const UNREADABLE = refuse(
  "room_unreadable",
  "This room's data is damaged, so it cannot be opened. Please make a new room.",
);
export const MISHANDLED = refuse("invalid_request", "The server could not handle that request.");
