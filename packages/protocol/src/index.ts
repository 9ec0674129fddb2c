export * from "./admin.ts";
export * from "./assembly.ts";
export * from "./boards.ts";
export type { GuessRound, Row, Sum15Round } from "./games/registry.ts";
export * from "./limits.ts";
export type * from "./messages.ts";
export * from "./patch.ts";
export * from "./room.ts";
export type { BoardQuery, Parsed, Payload, RequestName } from "./schemas.ts";
