import type { RoomOf } from "@numberhall/protocol";
import { CUSTOM_ONLY, type GuessSettings, type VariantName } from "@numberhall/rules/guess";

type Room = RoomOf<"guess">;

/** A sprint forces its secrets and its last call, so what the host had chosen before it is kept here. */
let beforeSprint: { code: string; settings: GuessSettings } | undefined;

/** Another kind of race brings its own puzzle and clocks. A clock that the host switched off stays off. */
function keptFor(variant: VariantName, { code, options, ...room }: Room): Partial<GuessSettings> {
  if (variant === "sprint") beforeSprint = { code, settings: room.settings };
  const wasSprint = room.settings.variant === "sprint" && beforeSprint?.code === code;
  const settings = (wasSprint && !options.classroom && beforeSprint?.settings) || room.settings;
  const { win, countdownSeconds } = room.settings;
  const { secrets, roundSeconds, lastCallSeconds } = settings;
  const kept = { variant, win, countdownSeconds };
  if (settings.variant === "sprint")
    return options.classroom ? { ...kept, secrets: "own", lastCallSeconds: 0 } : kept;
  return {
    ...kept,
    secrets,
    ...(roundSeconds === 0 && variant !== "sprint" && { roundSeconds }),
    ...(lastCallSeconds === 0 && { lastCallSeconds }),
  };
}

export function amend(room: Room, change: Partial<GuessSettings>): Record<string, unknown> {
  const { variant: before = "plain" } = room.settings;
  const { variant = before } = change;
  const amended = { ...(variant === before ? room.settings : keptFor(variant, room)), ...change };
  // Own secrets and an open board exclude each other, so the one just chosen switches the other off.
  if (change.board === "open") amended.secrets = "shared";
  if (change.secrets === "own") amended.board = "private";
  const refused: readonly string[] =
    variant === "plain" && amended.difficulty === "custom" ? [] : CUSTOM_ONLY;
  return Object.fromEntries(Object.entries(amended).filter(([key]) => !refused.includes(key)));
}
