// The music is composed as it plays: each eight bars draw their own chords and tune, so an evening hears no loop.

import { pick, seededRandom } from "@numberhall/rules";
import { step, type Note, type Voice } from "./synth.ts";

export type Mood = "lobby" | "thinking" | "finale" | "podium";

/** A bar has sixteen steps. `x` strikes and `o` strikes softly. In the bass, a digit is that step above the chord's root. */
type Pattern = string;
type Part = "drums" | "tune";

interface Style {
  beatsPerMinute: number;
  /** Four bars each, by the step of the scale that is the chord's root. */
  progressions: number[][];
  bass: Pattern;
  chords: [Voice, Pattern, steps: number];
  drums: Partial<Record<"kick" | "snare" | "hat", Pattern>>;
  tune: [Voice, rhythms: Pattern[]];
  /** What joins the bass and the chords in each eight bars, in turn. A tune that rests is not tired of. */
  form: Part[][];
  level: number;
}

export const STEPS_IN_BAR = 16;
export const BARS_IN_SECTION = 8;

const STYLES: Record<Mood, Style> = {
  lobby: {
    beatsPerMinute: 104,
    progressions: [
      [0, 5, 1, 4],
      [3, 2, 1, 4],
      [0, 2, 3, 4],
      [3, 4, 2, 5],
      [1, 4, 0, 5],
    ],
    bass: "1.....5.1...5...",
    chords: ["keys", "..x....o..x.....", 3],
    drums: { kick: "x.......x.......", snare: "....o.......o...", hat: "..x...x...x...xo" },
    tune: [
      "marimba",
      ["x..x..x.x.......", "..x.x.x...x.....", "x...x..x..x.x...", "x.x...x.....x...", "....x.x.x..x...."],
    ],
    form: [["drums"], ["drums", "tune"], ["tune"], ["drums", "tune"], []],
    level: 1,
  },
  thinking: {
    beatsPerMinute: 88,
    progressions: [
      [5, 5, 3, 3],
      [1, 1, 5, 5],
      [5, 2, 3, 1],
      [3, 3, 0, 4],
    ],
    bass: "1.......1.....5.",
    chords: ["pad", "o...............", 20],
    drums: { hat: "x...o...x...o..." },
    tune: ["marimba", ["o.....o.....o...", "....o...o.......", "o..o....o.......", "..o...o...o....."]],
    form: [["drums"], ["drums", "tune"], [], ["tune"]],
    level: 0.7,
  },
  finale: {
    beatsPerMinute: 126,
    progressions: [
      [5, 5, 3, 4],
      [5, 3, 1, 2],
      [1, 5, 3, 2],
    ],
    bass: "1.1.1.1.1.1.1.5.",
    chords: ["keys", "x..x..o.........", 2],
    drums: { kick: "x...x...x...x...", hat: "..x...x...x...xo" },
    tune: ["bell", ["o.....o.....o...", "o..o..o.........", "....o..o..o.o..."]],
    form: [["drums"], ["drums", "tune"], ["tune"], ["drums", "tune"]],
    level: 0.9,
  },
  podium: {
    beatsPerMinute: 120,
    progressions: [
      [0, 3, 4, 0],
      [0, 4, 5, 3],
      [3, 4, 0, 0],
    ],
    bass: "1...5...1...5.3.",
    chords: ["keys", "..x...x...x...x.", 2],
    drums: { kick: "x.......x.x.....", snare: "....x.......x...", hat: "o.x.o.x.o.x.o.x." },
    tune: ["bell", ["x..x..x.x...x...", "x.x.x...x.......", "x...x.x...x.x...", "..x.x..x..x....."]],
    form: [["drums", "tune"], ["drums"], ["drums", "tune"], ["tune"], []],
    level: 1,
  },
};

const LEVELS = { bass: 0.08, chords: 0.028, tune: 0.08, kick: 0.1, snare: 0.045, hat: 0.045 };
const DRUM_SECONDS = { kick: 0.2, snare: 0.12, hat: 0.05 };
const SOFTLY = 0.6;
/** The last bar of a tune is one long note. */
const ENDING = "x...............";

export function barSeconds(mood: Mood): number {
  return (4 * 60) / STYLES[mood].beatsPerMinute;
}

/** The notes of the chord on this root, within the octave from `lowest`, so that one chord leads smoothly to the next. */
function chordOn(root: number, lowest: number): number[] {
  return [0, 2, 4].map((above) => lowest + ((root + above - lowest + 70) % 7)).sort((a, b) => a - b);
}

/** The tune's shape in one bar: for each step, how high it lies among the chord's notes. It moves to a neighbour each time. */
function contour(random: (below: number) => number): number[] {
  let height = 1 + random(3);
  return Array.from({ length: STEPS_IN_BAR }, () => {
    height += height === 0 || (height < 4 && random(2) === 0) ? 1 : -1;
    return height;
  });
}

/** The bar with this number in the piece that `seed` names. */
export function composeBar(mood: Mood, seed: number, bar: number): Note[] {
  const { progressions, bass, chords, drums, tune, form, level } = STYLES[mood];
  const [section, within] = [Math.floor(bar / BARS_IN_SECTION), bar % BARS_IN_SECTION];
  const random = seededRandom(seed + section * 7_919);
  const root = pick(progressions, random)[within % 4] ?? 0;
  const motif = (): [Pattern, number[]] => [pick(tune[1], random), contour(random)];
  // A call comes back every other bar, with two different answers, and that is what makes it a tune.
  const [call, first, second] = [motif(), motif(), motif()];
  const [rhythm, heights] = within % 2 === 0 ? call : within === 3 ? second : first;
  const parts = form[section % form.length] ?? [];
  const stepSeconds = barSeconds(mood) / STEPS_IN_BAR;

  const strikes = (pattern: Pattern, loudness: number): { mark: string; at: number; level: number }[] =>
    [...pattern].flatMap((mark, index) =>
      mark === "."
        ? []
        : { mark, at: index * stepSeconds, level: level * loudness * (mark === "o" ? SOFTLY : 1) },
    );
  const notes = strikes(bass, LEVELS.bass).map(({ mark, ...strike }): Note => {
    const pitch = step(root - 14 + Number(mark) - 1);
    return { ...strike, voice: "bass", pitch, seconds: 3 * stepSeconds };
  });
  for (const { at, level } of strikes(chords[1], LEVELS.chords))
    for (const degree of chordOn(root, -2))
      notes.push({ voice: chords[0], at, level, pitch: step(degree), seconds: chords[2] * stepSeconds });
  if (parts.includes("drums"))
    for (const voice of ["kick", "snare", "hat"] as const)
      for (const { at, level } of strikes(drums[voice] ?? "", LEVELS[voice]))
        notes.push({ voice, at, level, seconds: DRUM_SECONDS[voice] });
  if (parts.includes("tune")) {
    const isLast = within === BARS_IN_SECTION - 1;
    const ladder = [...chordOn(root, 2), ...chordOn(root, 9)];
    strikes(isLast ? ENDING : rhythm, LEVELS.tune).forEach(({ at, level }, index) => {
      const pitch = step(ladder[heights[index] ?? 0] ?? 0);
      notes.push({ voice: tune[0], at, level, pitch, seconds: isLast ? 1.6 : 0.7 });
    });
  }
  return notes;
}
