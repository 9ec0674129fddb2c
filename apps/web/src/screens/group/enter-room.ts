import type { Answer, Group, Payload } from "@numberhall/protocol";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { GAMES } from "../../games/registry.ts";

async function arrive(entry: Promise<Answer<"room:join">>): Promise<void> {
  const answer = await entry;
  if (answer.ok) router.go(`r/${answer.room.code}`);
}

/** A teacher comes to watch. */
function arrival({ kind, you }: Group): Pick<Payload<"room:join">, "name" | "as"> {
  return { name: you.name, as: kind === "class" && you.owner ? "spectator" : undefined };
}

export function joinRoom(group: Group, code: string): Promise<void> {
  return arrive(session.ask("room:join", { code, ...arrival(group) }));
}

export function openRoom(group: Group, lesson?: string): Promise<void> {
  const forClass = {
    settings: GAMES.guess.classroom?.on.settings,
    options: { reactions: false, advance: "host" },
  } as const;
  const setup = group.kind === "class" ? forClass : { options: { party: true, classroom: false } };
  return arrive(
    session.ask("room:create", { ...arrival(group), ...setup, game: "guess", group: group.id, lesson }),
  );
}

export function startChallenge(group: Group, id: string): Promise<void> {
  return arrive(session.ask("challenge:start", { id, name: group.you.name }));
}
