// What the rest of this repository uses. It can also make a client on a connection of its own, with no socket.

export { Client, type Wire } from "./client.ts";
export * from "./public.ts";
