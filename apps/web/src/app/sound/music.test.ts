import { describe, expect, test } from "vitest";
import { EFFECTS } from "./effects.ts";
import { BARS_IN_SECTION, barSeconds, composeBar, STEPS_IN_BAR, type Mood } from "./music.ts";

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const offKey = (notes) =>
  notes.filter(({ pitch }) => pitch !== undefined && !WHITE_KEYS.includes(pitch % 12));

describe.each<Mood>(["lobby", "thinking", "finale", "podium"])("ten minutes of the %s music", (mood) => {
  const count = Math.floor(600 / barSeconds(mood) / BARS_IN_SECTION) * BARS_IN_SECTION;
  const bars = Array.from({ length: count }, (_, bar) => composeBar(mood, 1, bar));

  test("are in C major, and on the beat's sixteenths", () => {
    expect(offKey(bars.flat())).toEqual([]);
    const steps = bars.flat().map(({ at }) => (at / barSeconds(mood)) * STEPS_IN_BAR);
    expect(steps.filter((step) => Math.abs(step - Math.round(step)) > 1e-9 || step >= STEPS_IN_BAR)).toEqual(
      [],
    );
  });

  test("sound no two notes a half step apart in one bar", () => {
    const clashing = bars.filter((notes) => {
      const keys = new Set(notes.flatMap(({ pitch }) => (pitch === undefined ? [] : pitch % 12)));
      return [...keys].some((key) => keys.has((key + 1) % 12));
    });
    expect(clashing).toEqual([]);
  });

  test("repeat no tune", () => {
    const tunes = Array.from({ length: count / BARS_IN_SECTION }, (_, section) =>
      bars
        .slice(section * BARS_IN_SECTION, (section + 1) * BARS_IN_SECTION)
        .flat()
        .filter(({ voice }) => voice === "marimba" || voice === "bell"),
    ).filter((notes) => notes.length > 0);
    expect(tunes.length).toBeGreaterThan(10);
    expect(new Set(tunes.map((notes) => JSON.stringify(notes))).size).toBe(tunes.length);
  });
});

test("every effect is in the music's key, however often it is repeated", () => {
  for (const { notes } of Object.values(EFFECTS))
    for (let repeats = 0; repeats < 40; repeats++) expect(offKey(notes(repeats))).toEqual([]);
});
