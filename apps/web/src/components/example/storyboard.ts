// A moving example is data: things on a small stage, and what changes at each beat.
import type { Character } from "@numberhall/rules";
import type { Message } from "../../app/text.ts";
import type { ArtName } from "../../ui/art.ts";
import type { IconName } from "../../ui/icons.ts";
import type { Tone } from "../../ui/tones.ts";

/** In the units of `x`, `y` and `width`. A tile of size 1 is about one and a half of them high. */
export const STAGE = { width: 20, height: 8 };

/** A character, a picture, a bar or some text, around a point. Text with a tone is on a tile. */
export interface Thing {
  x?: number;
  y?: number;
  size?: number;
  tilt?: number;
  character?: Character;
  art?: ArtName;
  /** It makes a bar, whose thickness is `size`. */
  width?: number;
  text?: string | number;
  /** In place of text, a fraction that is drawn stacked. */
  expression?: string;
  icon?: IconName;
  tone?: Tone | "cream" | "faint";
}

/** A new name brings a thing on, a known one changes it, and null takes it off. Later things lie on top. */
export type Beat = Record<string, Thing | null>;

export interface Storyboard {
  title: Message;
  /** One sentence, for an eight-year-old. */
  text: Message;
  /** The stage after the last of them is the still form, so it has to tell the whole story. */
  beats: readonly Beat[];
}

/** What is on the stage once this many beats have passed. */
export function thingsAfter(beats: readonly Beat[], count: number): [name: string, thing: Thing][] {
  const things = new Map<string, Thing>();
  for (const [name, change] of beats.slice(0, count).flatMap((beat) => Object.entries(beat))) {
    if (change) things.set(name, { ...things.get(name), ...change });
    else things.delete(name);
  }
  return [...things];
}

/** A bar from one `x` to another. */
export function between(from: number, to: number): Thing {
  return { x: (from + to) / 2, width: to - from };
}

/** Where on the stage's number line a share of its length lies. */
export function along(share: number): number {
  return 2 + 16 * share;
}

/** A number line across the foot of the stage, with a label under each end. */
export function numberLine(low: Thing, high: Thing): Beat {
  return {
    line: { ...between(along(0), along(1)), y: 6, size: 0.4, tone: "faint" },
    low: { x: along(0), y: 7.1, size: 0.95, ...low },
    high: { x: along(1), y: 7.1, size: 0.95, ...high },
  };
}
