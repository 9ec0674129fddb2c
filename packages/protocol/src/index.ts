export * from "./admin.ts";
export * from "./assembly.ts";
export * from "./boards.ts";
export * from "./flow.ts";
export type {
  BluffRound,
  CluesRound,
  EstimateRound,
  GuessRound,
  Row,
  Sum15Round,
  TargetRound,
} from "./games/registry.ts";
export * from "./groups.ts";
export * from "./lessons.ts";
export * from "./limits.ts";
export type * from "./messages.ts";
export * from "./patch.ts";
export type * from "./report.ts";
export * from "./room.ts";
export * from "./teams.ts";
export type { BoardQuery, Parsed, Payload, RequestName } from "./schemas.ts";
