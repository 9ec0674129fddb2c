// What each cue sounds and feels like.

import { step, type Note, type Voice } from "./synth.ts";

export interface Effect {
  /** `repeats` counts how often it has just been played, so that a run of them can climb. */
  notes: (repeats: number) => Note[];
  /** Buzzes and pauses, in milliseconds. */
  buzz?: number[];
  /** The music makes way for it. */
  ducks?: true;
}

/** Without the scale's two half steps, any of these go together. */
const LADDER = [0, 1, 2, 4, 5, 7, 8, 9, 11, 12];
const rung = (repeats: number): number => LADDER[repeats % LADDER.length] ?? 0;

/** Steps of the scale, `gap` seconds apart. With no gap they are a chord. */
function run(voice: Voice, degrees: number[], gap: number, seconds: number, level: number, from = 0): Note[] {
  return degrees.map((degree, index) => ({
    voice,
    pitch: step(degree),
    at: from + index * gap,
    seconds,
    level,
  }));
}

function hit(voice: Voice, at: number, seconds: number, level: number): Note {
  return { voice, at, seconds, level };
}

function crash(at: number): Note[] {
  return [hit("kick", at, 0.3, 0.35), hit("cymbal", at, 1.8, 0.25)];
}

/** Hands that clap out of step, and fewer of them towards the end. */
function applause(from: number, seconds: number): Note[] {
  const count = Math.round(seconds * 28);
  const claps = Array.from({ length: count }, (_, index) => {
    const share = (index + Math.random()) / count;
    return hit("snare", from + share ** 1.4 * seconds, 0.06, (0.1 + Math.random() * 0.14) * (1.2 - share));
  });
  return [hit("crowd", from, seconds, 0.1), ...claps];
}

function drumroll(): Note[] {
  const STROKES = 34;
  return Array.from({ length: STROKES }, (_, index) =>
    hit("snare", index * 0.045, 0.14, (0.14 + (0.4 * index) / STROKES) * (index % 2 ? 0.8 : 1)),
  );
}

function fanfare(): Note[] {
  const chord = (degrees: number[], at: number, seconds: number): Note[] =>
    run("brass", degrees, 0, seconds, 0.14, at);
  return [
    ...crash(0),
    ...chord([0, 2, 4, 7], 0, 0.45),
    ...[0.5, 0.625, 0.75].flatMap((at) => chord([0, 2, 4], at, 0.12)),
    ...chord([0, 3, 5], 1, 0.24),
    ...chord([1, 4, 6], 1.25, 0.24),
    ...chord([-7, 2, 4, 7, 9], 1.5, 1.6),
    ...crash(1.5),
    ...applause(1.4, 2.6),
  ];
}

export const EFFECTS = {
  /** A second of a countdown, or some small news. */
  tick: { notes: () => run("marimba", [7], 0, 0.3, 0.35), buzz: [15] },
  go: { notes: () => run("bell", [11, 14], 0.1, 0.7, 0.25), buzz: [80] },
  /** One of a clock's last seconds. */
  hurry: { notes: () => [...run("marimba", [12], 0, 0.15, 0.35), ...run("marimba", [9], 0, 0.12, 0.2, 0.5)] },
  join: { notes: (repeats) => run("bubble", [rung(repeats), rung(repeats) + 7], 0.09, 0.3, 0.3) },
  low: { notes: () => run("marimba", [2, 5], 0.11, 0.35, 0.35), buzz: [25] },
  high: { notes: () => run("marimba", [9, 5], 0.11, 0.35, 0.35), buzz: [25, 50, 25] },
  refused: { notes: () => run("trombone", [-3, -4], 0.13, 0.14, 0.16), buzz: [120] },
  turn: { notes: () => run("bell", [9, 12], 0.11, 0.5, 0.25), buzz: [60] },
  /** An answer is in. */
  lock: { notes: () => [hit("hat", 0, 0.04, 0.3), ...run("marimba", [4, 11], 0.05, 0.25, 0.28)], buzz: [20] },
  /** A marker lands. */
  drop: {
    notes: (repeats) => [hit("kick", 0, 0.12, 0.2), ...run("bubble", [rung(repeats)], 0, 0.35, 0.35)],
    buzz: [15],
    ducks: true,
  },
  /** It lasts a second and a half. */
  drumroll: { notes: drumroll, ducks: true },
  truth: {
    notes: () => [...crash(0), ...run("bell", [7, 9, 11, 14], 0.03, 1.6, 0.13)],
    buzz: [80],
    ducks: true,
  },
  cheer: {
    notes: () => [...run("bell", [7, 9, 11, 14], 0.07, 0.6, 0.16), ...applause(0, 1.8)],
    buzz: [40, 40, 40],
    ducks: true,
  },
  oops: {
    notes: () => [
      ...run("trombone", [-2, -3], 0.24, 0.24, 0.16),
      ...run("trombone", [-5], 0, 0.7, 0.16, 0.48),
    ],
    buzz: [60],
    ducks: true,
  },
  /** Points count up. */
  count: { notes: (repeats) => run("marimba", [rung(repeats >> 1) + 7], 0, 0.12, 0.16), ducks: true },
  /** Someone passes someone else in the standings. */
  overtake: { notes: () => run("bubble", [4, 7, 11], 0.04, 0.2, 0.22) },
  win: {
    notes: () => run("bell", [7, 9, 11, 14], 0.11, 0.9, 0.22),
    buzz: [60, 40, 60, 40, 160],
    ducks: true,
  },
  loss: { notes: () => run("keys", [4, 2, 0], 0.16, 0.6, 0.17), buzz: [200], ducks: true },
  fanfare: { notes: fanfare, buzz: [60, 40, 60, 40, 160], ducks: true },
} satisfies Record<string, Effect>;
