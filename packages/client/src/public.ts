// `numberhall/client`. It exports what docs/bots.md lists, and nothing else.

export type { Client, ClientEvents, Status } from "./client.ts";
export { connect, type ConnectOptions, type Route } from "./connect.ts";
export type {
  Answer,
  AnyBoardPage,
  BoardName,
  BoardPage,
  BoardQuery,
  Download,
  GuessRound,
  History,
  LatestWin,
  Match,
  MatchStanding,
  Patch,
  Payload,
  Phase,
  Player,
  Pushes,
  Reaction,
  Replay,
  RequestName,
  Role,
  Room,
  RoomOf,
  RoomOptions,
  RoundOf,
  Row,
  RowOf,
  Sum15Round,
  Welcome,
} from "@numberhall/protocol";
