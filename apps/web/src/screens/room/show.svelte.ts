// What follows a round of a match, one thing at a time: its result, and then the standings or the build-up to the winner.
// Every screen hears of the result at the same moment, so the big screen and the phones keep in step.
import type { Room, Team } from "@numberhall/protocol";
import { untrack } from "svelte";
import { cue, type Cue } from "../../app/cues.ts";
import { motionMs } from "../../app/preferences.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { reveal } from "../../components/reveal.svelte.ts";
import { hasStandings, lineUp } from "./line-up.ts";
import { teamsOnStage } from "./teams/standings.ts";

const BEATS = ["round", "standings", "crowd", "third", "drumroll", "winner"] as const;
type Beat = (typeof BEATS)[number];
type Script = [beat: Beat, ms: number, sound?: Cue][];

const ROUND_MS = 4_000;
/** The old standings are seen first, and the new ones for a while before the next round. */
const COUNTING_MS = { before: 700, during: 2_600, after: 1_200, frame: 130 };

function standingsScript({ match }: Room): Script {
  const { before, during, after } = COUNTING_MS;
  const spareMs = match.nextAt ? session.client.msUntil(match.nextAt) - before - during - after : ROUND_MS;
  return [
    ["round", Math.max(0, spareMs)],
    ["standings", before + during + 3 * after],
  ];
}

/** The first two are told together, since to name the second would give the winner away. */
function podiumScript(room: Room, followsRound: boolean): Script {
  const hasThird = lineUp(room).steps.some(({ place }) => place === 3);
  const script: Script = [
    ["round", followsRound ? ROUND_MS : 0],
    ["crowd", room.playerCount > 3 ? 2_200 : 1_200, "go"],
    ["third", hasThird ? 2_000 : 0, "cheer"],
    ["drumroll", 1_700, "drumroll"],
    ["winner", 3_400],
  ];
  return script.filter(([, ms]) => ms > 0);
}

function subjectOf(room: Room): "standings" | "podium" | null {
  const { phase, match, playerCount } = room;
  const isContest = hasStandings(room) && Math.max(playerCount, match.standings.length) > 1;
  if (!isContest || reveal.isOn || room.discussion || !match.standings.some(({ points }) => points > 0))
    return null;
  return match.over ? "podium" : phase === "results" ? "standings" : null;
}

class Show {
  /** Null once all is shown, and on a page that was opened later or that asks for less motion. */
  beat = $state<Beat | null>(null);
  /** How much of the round's points the standings have counted, from 0 to 1. */
  counted = $state(1);
  /** The teams as the stage had them before the latest round. */
  teamsBefore = $state.raw<readonly Team[]>([]);

  hasReached(beat: Beat): boolean {
    return this.beat === null || BEATS.indexOf(this.beat) >= BEATS.indexOf(beat);
  }

  /** Call it after `reveal.follow`, whose steps come first. */
  follow(room: () => Room): void {
    const subject = $derived(subjectOf(room()));
    let before: typeof subject | undefined;
    $effect.pre(() => {
      const [now, earlier] = [subject, before];
      before = now;
      if (!now || earlier === undefined) return;
      return untrack(() => {
        if (motionMs(1) === 0) return undefined;
        const followsRound = earlier === null && room().phase === "results";
        this.counted = now === "standings" ? 0 : 1;
        return this.#run(now === "standings" ? standingsScript(room()) : podiumScript(room(), followsRound));
      });
    });
    $effect(() => {
      if (room().phase !== "results") this.teamsBefore = teamsOnStage(room());
    });
    $effect(() => (this.beat === "standings" ? this.#count() : undefined));
  }

  #run(script: Script): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const next = (): void => {
      const [beat = null, ms, sound] = script.shift() ?? [];
      this.beat = beat;
      if (sound) cue(sound);
      if (beat) timer = setTimeout(next, ms);
    };
    next();
    return () => {
      clearTimeout(timer);
      [this.beat, this.counted] = [null, 1];
    };
  }

  #count(): () => void {
    const startsAt = performance.now() + COUNTING_MS.before;
    const timer = setInterval(() => {
      this.counted = Math.max(0, Math.min(1, (performance.now() - startsAt) / COUNTING_MS.during));
      if (this.counted === 1) clearInterval(timer);
      else if (this.counted > 0) cue("count");
    }, COUNTING_MS.frame);
    return () => {
      clearInterval(timer);
      this.counted = 1;
    };
  }
}

export const show = new Show();
