export { Client, type ClientEvents, type ClientOptions, type Status, type Wire } from "./client.ts";
export { connect, type ConnectOptions } from "./connect.ts";
export type * from "@numberhall/protocol";
