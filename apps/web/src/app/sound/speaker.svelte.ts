// This tab's sound: whether it may play, and the one way to the browser's audio.

import { prefer, preferences } from "../preferences.svelte.ts";
import { session } from "../session.svelte.ts";
import { recall, remember } from "../storage.ts";
import { mixerFor, type Mixer } from "./synth.ts";

/** Browsers let audio begin only from one of these. */
const GESTURES = ["click", "touchend", "keydown"];
/** Even audio that is allowed takes a moment to begin. */
const STARTING_MS = 400;

class Speaker {
  /** A big screen has sound unless it is muted, and anything else only once it is switched on. */
  #isBigScreen = $state(false);
  #isMuted = $state(false);
  #isRunning = $state(false);
  #hasHadTime = $state(false);
  #isHidden = $state(false);
  /** Another tab of this browser is a big screen too, and plays. */
  #isRelieved = $state(false);
  #audio: { context: AudioContext; mixer: Mixer } | undefined;

  readonly isOn = $derived(
    !session.isCalm && (this.#isBigScreen ? !this.#isMuted : preferences.sound === "on"),
  );
  readonly needsTap = $derived(this.isOn && this.#hasHadTime && !this.#isRunning);
  /** A phone's hidden tab still sounds, since that is how its player learns that it is their turn. */
  readonly mayPlay = $derived(this.isOn && !(this.#isBigScreen && (this.#isHidden || this.#isRelieved)));
  readonly isAudible = $derived(this.mayPlay && this.#isRunning);

  constructor() {
    for (const type of GESTURES) addEventListener(type, (event) => this.#onGesture(event), true);
  }

  switch(isOn: boolean): void {
    if (!this.#isBigScreen) return prefer("sound", isOn ? "on" : "off");
    this.#isMuted = !isOn;
    remember("muted", isOn ? null : "yes");
  }

  /** Undefined in a browser without audio, such as an iPhone in Lockdown Mode. */
  open(): Mixer | undefined {
    if (!("AudioContext" in window)) return undefined;
    if (!this.#audio) {
      const context = new AudioContext();
      context.onstatechange = () => (this.#isRunning = context.state === "running");
      setTimeout(() => {
        this.#isRunning = context.state === "running";
        this.#hasHadTime = true;
      }, STARTING_MS);
      this.#audio = { context, mixer: mixerFor(context) };
    }
    const { context, mixer } = this.#audio;
    if (context.state !== "running") context.resume().catch(() => undefined);
    return mixer;
  }

  /** Makes this tab a big screen while the component that calls it lives. */
  serveBigScreen(): void {
    const readMute = (): void => void (this.#isMuted = recall("muted") !== null);
    const readVisibility = (): void => void (this.#isHidden = document.hidden);
    $effect.pre(() => {
      this.#isBigScreen = true;
      readMute();
      readVisibility();
      addEventListener("storage", readMute);
      document.addEventListener("visibilitychange", readVisibility);
      return () => {
        this.#isBigScreen = false;
        removeEventListener("storage", readMute);
        document.removeEventListener("visibilitychange", readVisibility);
      };
    });
    $effect(() => {
      if (this.isOn) this.open();
      // A fanfare that has begun must stop at the mute too.
      this.#turnTo(this.mayPlay ? 1 : 0);
      return () => this.#turnTo(1);
    });
    const isReady = $derived(this.isOn && this.#isRunning && !this.#isHidden);
    $effect(() => (isReady ? this.#takeTurns() : undefined));
  }

  #turnTo(gain: number): void {
    this.#audio?.mixer.master.gain.setTargetAtTime(gain, this.#audio.context.currentTime, 0.02);
  }

  /** Of the big screens in this browser that could play, only the one that was ready last does. */
  #takeTurns(): () => void {
    const [tabs, own] = [new BroadcastChannel("numberhall:speaker"), Date.now() + Math.random()];
    const [claim, giveUp] = [() => tabs.postMessage(own), () => tabs.postMessage(0)];
    // A 0 says that a tab has stopped. Whoever hears that, or an earlier claim, repeats their own.
    tabs.onmessage = ({ data: theirs }: MessageEvent<number>) => {
      if (theirs === 0 || theirs > own) this.#isRelieved = theirs > own;
      if (theirs < own) claim();
    };
    claim();
    addEventListener("pagehide", giveUp);
    return () => {
      removeEventListener("pagehide", giveUp);
      giveUp();
      tabs.close();
      this.#isRelieved = false;
    };
  }

  #onGesture({ type, target }: Event): void {
    // A button's own click follows, and the one that asks for this tap must not have become the mute by then.
    const isEarly = type !== "click" && target instanceof Element && target.closest("button");
    if (this.isOn && !isEarly) this.open();
  }
}

export const speaker = new Speaker();
