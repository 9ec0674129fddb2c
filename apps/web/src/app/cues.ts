import { preferences } from "./preferences.svelte.ts";

/** Each cue's notes in hertz, and its buzzes and pauses in milliseconds. */
const CUES = {
  tick: { notes: [523], buzz: [15] },
  go: { notes: [784, 1047], buzz: [80] },
  low: { notes: [330, 440], buzz: [25] },
  high: { notes: [660, 494], buzz: [25, 50, 25] },
  refused: { notes: [196, 185], buzz: [120] },
  turn: { notes: [659, 880], buzz: [60] },
  win: { notes: [523, 659, 784, 1047], buzz: [60, 40, 60, 40, 160] },
  /** An answer is in. */
  lock: { notes: [784], buzz: [20] },
  /** A marker lands. */
  drop: { notes: [392], buzz: [15] },
  /** It lasts about a second and a half. */
  drumroll: { notes: [131, 131, 131, 131, 131, 131, 131, 131], buzz: [] },
  truth: { notes: [523, 784, 1047], buzz: [80] },
  cheer: { notes: [659, 784, 1047, 1319], buzz: [40, 40, 40] },
  oops: { notes: [330, 294, 262], buzz: [60] },
  loss: { notes: [392, 330, 262], buzz: [200] },
};
const NOTE_SECONDS = 0.11;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

function play(notes: number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_SECONDS);
  }
}

/** Plays a sound and vibrates, as far as the player has switched those on. */
export function cue(name: Cue): void {
  if (preferences.sound === "on") play(CUES[name].notes);
  if (preferences.vibration === "on" && "vibrate" in navigator) navigator.vibrate(CUES[name].buzz);
}
