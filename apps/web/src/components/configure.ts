import { LIMITS, type Payload, type Role, type Room, type RoomOptions } from "@numberhall/protocol";
import { tick } from "svelte";
import { toast } from "../app/notices.svelte.ts";
import { motionMs } from "../app/preferences.svelte.ts";
import { session } from "../app/session.svelte.ts";
import { t } from "../app/text.ts";

let earlier: Promise<unknown> = Promise.resolve();

/** The shortest that the match can be made without ending it. */
export function fewestRounds({ phase, match }: Room): number {
  if (match.over) return 1;
  return Math.min(
    phase === "lobby" || phase === "results" ? match.round + 1 : match.round,
    LIMITS.matchRounds,
  );
}

/**
 * No change costs the match its points. Settings are replaced whole, so each change is worked out only once the
 * one before it is answered.
 */
export function configure(
  changeFor: (room: Room) => Omit<Payload<"room:configure">, "code">,
): Promise<unknown> {
  earlier = earlier.then(() => {
    const { room } = session;
    if (!room) return;
    const { options, ...change } = changeFor(room);
    const rounds = options?.rounds && Math.max(options.rounds, fewestRounds(room));
    return session.ask("room:configure", {
      code: room.code,
      ...change,
      options: { ...options, rounds },
      keepMatch: true,
    });
  });
  return earlier;
}

export function setOptions(options: Partial<RoomOptions>): Promise<unknown> {
  return configure(() => ({ options }));
}

export function setRole({ code, you }: Room, as: Role): Promise<unknown> {
  return session.ask("room:join", { code, name: you.name, as });
}

/** Opens "More settings" at this part of it. */
export function showSettings(part: Element): void {
  part.closest("details")?.setAttribute("open", "");
  part.scrollIntoView({ block: "nearest", behavior: motionMs(1) ? "smooth" : "auto" });
}

/** Starts with the settings that the host sees, or else shows them the one that is wrong. */
export async function startRound(code: string): Promise<void> {
  // A field hands in its text when it loses the focus, which a tap on a button does not cause in Safari.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  await Promise.all([earlier, tick()]);
  const wrong = document.querySelector<HTMLElement>("[data-setting][aria-invalid=true]");
  if (!wrong) return void (await session.ask("round:start", { code }));
  showSettings(wrong);
  wrong.focus();
  toast(t("page.settings.mendFirst"));
}
