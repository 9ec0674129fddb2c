import { setTimeout as delay } from "node:timers/promises";
import type { Room } from "@numberhall/protocol";
import { askLevel } from "./games.ts";
import { gameOf, inRound, narrate } from "./narration.ts";
import { INVALID_OPTION, isQuit, type Seat } from "./seat.ts";

/** What a player can do now. */
interface Step {
  readonly kind: "move" | "start" | "again" | "wait";
  readonly text: string;
}

/** Tidying up is not worth more of the player's time than this: the room does it by itself later. */
const TIDY_MS = 2_000;
const WARNING_MS = 10_000;

function stepOf(room: Room, alone: boolean): Step {
  const wait = (text: string): Step => ({ kind: "wait", text });
  if (room.phase === "countdown") return wait("Get ready…");
  const playing = room.phase === "playing" && inRound(room);
  if (playing) {
    const text = gameOf(room).prompt(playing);
    if (text !== null) return { kind: "move", text };
    return wait(alone ? "The computer is thinking…" : "Waiting for the others (q leaves)…");
  }
  if (room.match.nextAt !== undefined) return wait("The next round starts in a moment (q leaves)…");
  if (room.hostId !== room.you.id) return wait(`Waiting for ${room.hostName} to start a round (q leaves)…`);
  if (room.phase === "lobby") return { kind: "start", text: "Enter starts, c adds the computer, q leaves: " };
  return { kind: "again", text: room.match.over ? "Play again? (y/n): " : "Next round? (y/n): " };
}

/** Whether they stay. */
async function act(seat: Seat, { code, round }: Room, { kind }: Step, line: string): Promise<boolean> {
  if (isQuit(line) || (kind === "again" && /^no?$/i.test(line))) return false;
  if (kind === "move") await seat.request("round:move", { code, round: round?.number ?? 0, value: line });
  else if (kind === "start" && /^c$/i.test(line)) {
    const level = await askLevel(seat);
    if (level) await seat.request("room:add-bot", { code, level });
  } else if ((kind === "start" && line === "") || (kind !== "wait" && /^y(es)?$/i.test(line)))
    await seat.request("round:start", { code });
  else if (kind !== "wait") seat.dialogue.say(INVALID_OPTION);
  return true;
}

/** A process that ended now would leave its last result to be recorded by the next one. */
async function leave({ client, site }: Seat): Promise<void> {
  const { room } = client;
  if (!room) return;
  const tidy = async (): Promise<void> => {
    if (site === undefined && room.phase === "playing")
      await client.request("round:resign", { code: room.code, round: room.round?.number ?? 0 });
    if (client.room?.phase === "results")
      await client.until(({ phase, round }) => phase !== "results" || round?.replayId);
    await client.request("room:leave", { code: room.code });
  };
  await Promise.race([tidy().catch(() => undefined), delay(TIDY_MS, undefined, { ref: false })]);
  client.dismissRoom();
}

/** Plays in the client's current room until the player leaves it, or loses it. */
export async function visitRoom(seat: Seat, { alone }: { alone: boolean }): Promise<void> {
  const { client, dialogue } = seat;
  const keyOf = (room: Room | null): string =>
    room ? `${room.round?.number} ${stepOf(room, alone).text}` : "";
  let told: Room | null = null;
  let asked = { key: "", overtaken: new AbortController() };
  let warning: NodeJS.Timeout | undefined;
  const hear = (room: Room | null): void => {
    if (room) dialogue.say(narrate(room, told, alone));
    told = room;
    if (keyOf(room) !== asked.key) asked.overtaken.abort();
    clearTimeout(warning);
    const endsAt = room && stepOf(room, alone).kind === "move" && room.round?.endsAt;
    const untilWarning = endsAt ? client.msUntil(endsAt) - WARNING_MS : 0;
    if (untilWarning > 0)
      warning = setTimeout(() => dialogue.say(`${WARNING_MS / 1000} seconds left.`), untilWarning);
  };
  const stops = [client.on("room", hear), client.on("closed", ({ message }) => dialogue.say(message))];
  hear(client.room);
  try {
    for (let room = client.room; room; room = client.room) {
      const step = stepOf(room, alone);
      asked = { key: keyOf(room), overtaken: new AbortController() };
      const { signal } = asked.overtaken;
      const line = await (step.kind === "wait"
        ? dialogue.wait(step.text, signal)
        : dialogue.ask(step.text, signal));
      if (line !== null && !(await act(seat, room, step, line))) return;
    }
  } finally {
    for (const stop of stops) stop();
    clearTimeout(warning);
    await leave(seat);
  }
}
