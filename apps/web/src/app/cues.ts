import { untrack } from "svelte";
import { preferences } from "./preferences.svelte.ts";
import { session } from "./session.svelte.ts";
import { EFFECTS, type Effect } from "./sound/effects.ts";
import { speaker } from "./sound/speaker.svelte.ts";
import { playNotes, type Mixer } from "./sound/synth.ts";

export type Cue = keyof typeof EFFECTS;

/** A crowd's moves can come faster than an ear can tell them apart. */
const TOO_SOON_MS = 60;
const RUN_MS = 1_500;
/** A sound that comes later than this would belong to something else. */
const LATE_MS = 300;
const DUCKED = 0.2;

const played = new Map<Cue, { at: number; repeats: number }>();
let duckedUntil = 0;

/** Turns the music down from now for this long, or for longer if something else already has. */
function duck({ music }: Mixer, seconds: number): void {
  const now = music.context.currentTime;
  duckedUntil = Math.max(duckedUntil, now + seconds);
  music.gain
    .cancelScheduledValues(now)
    .setTargetAtTime(DUCKED, now, 0.04)
    .setTargetAtTime(1, duckedUntil, 0.5);
}

async function play({ notes, ducks }: Effect, repeats: number): Promise<void> {
  const [mixer, asked] = [speaker.open(), performance.now()];
  if (!mixer) return;
  const audio = mixer.effects.context as AudioContext;
  if (audio.state !== "running") await audio.resume();
  if (performance.now() - asked > LATE_MS) return;
  const sounded = notes(repeats);
  playNotes(mixer.effects, sounded, audio.currentTime + 0.01);
  if (ducks) duck(mixer, Math.max(...sounded.map(({ at, seconds }) => at + seconds)));
}

/** Sounds on a big screen unless that is muted. Anywhere else it sounds and vibrates only if the player has switched those on. */
export function cue(name: Cue): void {
  const effect: Effect = EFFECTS[name];
  const [at, last] = [performance.now(), played.get(name)];
  if (last && at - last.at < TOO_SOON_MS) return;
  const repeats = last && at - last.at < RUN_MS ? last.repeats + 1 : 0;
  played.set(name, { at, repeats });
  // An effect that gives a cue must not give it again when the mute changes.
  untrack(() => {
    // A browser with no sound device refuses to start, and the game goes on in silence.
    if (speaker.mayPlay) play(effect, repeats).catch(() => undefined);
    if (effect.buzz && !session.isCalm && preferences.vibration === "on" && "vibrate" in navigator)
      navigator.vibrate(effect.buzz);
  });
}
