import { setTimeout as delay } from "node:timers/promises";
import { t } from "@numberhall/messages";
import { openPick, type Room } from "@numberhall/protocol";
import { DAILY_ID } from "@numberhall/rules";
import { gameNamed } from "../games/registry.ts";
import { refusalText } from "../terminal/errors.ts";
import { askLevel, isQuit } from "../terminal/dialogue.ts";
import { commandIn, maySteer, narrateFlow, pickPrompt } from "./flow.ts";
import { inRound, narrate } from "./narration.ts";
import type { Session } from "./session.ts";

/** What a player can do now, and the line that tells them so. */
interface Prompt {
  readonly kind: "move" | "start" | "again" | "ready" | "pick" | "wait";
  readonly text: string | readonly string[];
}

/** The player waits no longer than this to leave, because the room cleans up by itself later. */
const LEAVE_TIMEOUT_MS = 2_000;
/** The player is warned when this much time is left for their move. */
const WARNING_MS = 10_000;

/** Nobody is in charge of strangers, who play again once all of them have asked to. */
function isAmongStrangers(room: Room): boolean {
  return room.public && !room.you.may.includes("run");
}

/** A script's lines are kept for its moves, so only a person who is typing is asked to be ready or to pick. */
function promptOf(room: Room, alone: boolean, isTyping: boolean): Prompt {
  const wait = (text: string): Prompt => ({ kind: "wait", text });
  if (room.pause)
    return wait(
      room.pause.endsAt
        ? t("terminal.prompt.countdown")
        : t("terminal.flow.waitToResume", { host: maySteer(room) }),
    );
  if (room.you.awaited && isTyping) return { kind: "ready", text: t("terminal.flow.ready") };
  if (room.introduction) return wait(t("terminal.prompt.waitForOthers"));
  const playing = room.phase === "playing" && inRound(room);
  const text = playing ? gameNamed(room.game).prompt(playing) : null;
  // Someone who has won at Target is no contender, and must still be able to say that they are done.
  const options = isTyping && text === null && openPick(room);
  if (options) return { kind: "pick", text: pickPrompt(room, options) };
  if (room.phase === "countdown") return wait(t("terminal.prompt.countdown"));
  if (playing) {
    if (text !== null) return { kind: "move", text };
    return wait(t(alone ? "terminal.prompt.waitForComputer" : "terminal.prompt.waitForOthers"));
  }
  if (room.match.nextAt !== undefined) return wait(t("terminal.prompt.waitForRound"));
  if (isAmongStrangers(room))
    return room.phase !== "results" ||
      room.you.role !== "player" ||
      room.match.againIds?.includes(room.you.id)
      ? wait(t("terminal.prompt.waitForOthers"))
      : { kind: "again", text: t("terminal.prompt.playAgain") };
  if (!room.you.may.includes("run")) return wait(t("terminal.prompt.waitForHost", { name: room.hostName }));
  if (room.challenge)
    return {
      kind: "again",
      text: t("terminal.daily.begin", { round: room.match.round + 1, rounds: room.match.rounds }),
    };
  if (room.phase === "lobby") return { kind: "start", text: t("terminal.prompt.start") };
  return {
    kind: "again",
    text: t(room.match.over ? "terminal.prompt.playAgain" : "terminal.prompt.nextRound"),
  };
}

/** A move's answer brings only the player's own view. If that leaves the prompt as it was, the turn may still have passed. */
async function move(
  session: Session,
  { code, round }: Room,
  asked: Prompt["text"],
  value: string,
): Promise<void> {
  if (!(await session.request("round:move", { code, round: round?.number ?? 0, value }))) return;
  const now = inRound(session.client.room);
  if (now && gameNamed(now.game).prompt(now) === asked) await session.request("room:sync", { code });
}

/** Acts on the line that the player typed, and resolves with whether they stay in the room. */
async function act(session: Session, room: Room, { kind, text }: Prompt, line: string): Promise<boolean> {
  if (isQuit(line) || (kind === "again" && /^no?$/i.test(line))) return false;
  const [{ code }, round, playing] = [room, room.round?.number ?? 0, inRound(room)];
  const action = kind === "move" && playing && gameNamed(room.game).action?.(playing, line);
  const command = commandIn(line);
  const playerId = kind === "pick" && openPick(room)?.[Number(line) - 1];
  if (command) await session.request(command, { code, round });
  else if (kind === "ready") await session.request("round:ready", { code, round });
  else if (playerId) await session.request("round:back", { code, round, playerId });
  else if (kind === "pick") session.dialogue.say(t("terminal.question.invalid"));
  else if (typeof action === "string") session.dialogue.say(action);
  else if (action) await session.request("round:act", { code, round, ...action });
  else if (kind === "move") await move(session, room, text, line);
  else if (kind === "start" && /^c$/i.test(line)) {
    const level = await askLevel(session.dialogue, gameNamed(room.game).solo.computerLevel);
    if (level) await session.request("room:add-bot", { code, level });
  } else if ((kind === "start" && line === "") || (kind !== "wait" && /^y(es)?$/i.test(line)))
    await session.request(isAmongStrangers(room) ? "room:again" : "round:start", { code });
  else if (kind !== "wait") session.dialogue.say(t("terminal.question.invalid"));
  return true;
}

/** Waits for the last result to be recorded, since a local game that exited now would leave it to the next run. */
async function leave({ client, site }: Session): Promise<void> {
  const { room } = client;
  if (!room) return;
  const finishAndLeave = async (): Promise<void> => {
    // A challenge's room is kept as it is, to go on with later.
    if (site === undefined && room.phase === "playing" && !room.challenge)
      await client.request("round:resign", { code: room.code, round: room.round?.number ?? 0 });
    if (client.room?.phase === "results")
      await client.until(({ phase, round }) => phase !== "results" || round?.replayId);
    await client.request(room.challenge ? "room:unwatch" : "room:leave", { code: room.code });
  };
  await Promise.race([
    finishAndLeave().catch(() => undefined),
    delay(LEAVE_TIMEOUT_MS, undefined, { ref: false }),
  ]);
  client.dismissRoom();
}

/** Plays in the client's current room until the player leaves, or the room is closed to them. It says if a Daily's day ended first. */
export async function playInRoom(
  session: Session,
  { alone }: { alone: boolean },
): Promise<"day-over" | void> {
  const { client, dialogue } = session;
  const promptIn = (room: Room): Prompt => promptOf(room, alone, dialogue.interactive);
  // The prompt on the screen is withdrawn when the round changes or another prompt should be there.
  const keyOf = (room: Room | null): string =>
    room ? `${room.round?.number} ${String(promptIn(room).text)}` : "";
  const isDaily = client.room?.challenge?.id === DAILY_ID;
  let isDayOver = false;
  let narrated: Room | null = null;
  let asked = { key: "", outdated: new AbortController() };
  let warning: NodeJS.Timeout | undefined;
  const onRoom = (room: Room | null): void => {
    if (room) dialogue.say([...narrate(room, narrated, alone), ...narrateFlow(room, narrated)]);
    if (room?.round && room.you.awaited && !narrated?.you.awaited && !dialogue.interactive)
      void client.request("round:ready", { code: room.code, round: room.round.number });
    narrated = room;
    if (keyOf(room) !== asked.key) asked.outdated.abort();
    clearTimeout(warning);
    const endsAt = room && promptIn(room).kind === "move" && room.round?.endsAt;
    const untilWarning = endsAt ? client.msUntil(endsAt) - WARNING_MS : 0;
    if (untilWarning > 0)
      warning = setTimeout(
        () => dialogue.say(t("terminal.room.timeLeft", { seconds: WARNING_MS / 1000 })),
        untilWarning,
      );
  };
  const unsubscribes = [
    client.on("room", onRoom),
    client.on("closed", (error) => {
      isDayOver = isDaily && error.code === "room_not_found";
      if (!isDayOver) dialogue.say(refusalText(error));
    }),
  ];
  onRoom(client.room);
  try {
    for (let room = client.room; room; room = client.room) {
      if (room.challenge && room.match.over) return;
      const prompt = promptIn(room);
      asked = { key: keyOf(room), outdated: new AbortController() };
      const { signal } = asked.outdated;
      const line = await (prompt.kind === "wait"
        ? dialogue.wait(String(prompt.text), signal)
        : dialogue.ask(prompt.text, signal));
      if (line !== null && !(await act(session, room, prompt, line))) return;
    }
    if (isDayOver) return "day-over";
  } finally {
    for (const unsubscribe of unsubscribes) unsubscribe();
    clearTimeout(warning);
    await leave(session);
  }
}
