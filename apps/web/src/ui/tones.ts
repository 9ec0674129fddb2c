export const TONES = ["sun", "coral", "mint", "sky", "grape", "pink"] as const;
export type Tone = (typeof TONES)[number];

export function toneAt(index: number): Tone {
  return TONES[index % TONES.length] ?? "sun";
}

/** A player has the same colour on every device. */
export function toneOf(id: string): Tone {
  return toneAt(Array.from(id).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0));
}
