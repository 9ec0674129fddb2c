// Keeps the music playing a little ahead of the audio clock.

import { barSeconds, composeBar, type Mood } from "./music.ts";
import { playNotes } from "./synth.ts";

const LOOK_AHEAD_SECONDS = 1;
const FADE_SECONDS = 0.15;

/** Plays a new piece in this mood, until the function that it returns fades it out. */
export function playMusic(output: AudioNode, mood: Mood): () => void {
  const audio = output.context;
  const [piece, seed] = [new GainNode(audio), Math.floor(Math.random() * 2 ** 31)];
  piece.connect(output);
  let [bar, at] = [0, audio.currentTime + FADE_SECONDS];
  const keepAhead = (): void => {
    // After the device has slept, the bars that were missed must not all sound at once.
    if (at < audio.currentTime) at = audio.currentTime + FADE_SECONDS;
    for (; at < audio.currentTime + LOOK_AHEAD_SECONDS; at += barSeconds(mood))
      playNotes(piece, composeBar(mood, seed, bar++), at);
  };
  keepAhead();
  const timer = setInterval(keepAhead, 250);
  return () => {
    clearInterval(timer);
    piece.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);
    setTimeout(() => piece.disconnect(), 1_000);
  };
}
