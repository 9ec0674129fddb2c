<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { cue } from "../../app/cues.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { partsOf } from "../../games/parts.ts";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { toneAt } from "../../ui/tones.ts";
  import RuleTags from "./RuleTags.svelte";

  let { room }: { room: Room } = $props();
  const { round, rounds, intro } = $derived(room.match);
  const seconds = $derived(Math.max(1, secondsUntil(room.round?.endsAt ?? 0)));
  const heading = $derived(rounds > 1 ? `Round ${round} of ${rounds}` : "Get ready!");

  $effect(() => {
    if (seconds) cue("tick");
  });
</script>

<section class="stack centred">
  <Headline>{heading}</Headline>
  <div class="count" role="timer" aria-label="Starts in">
    {#key seconds}
      <div class="pop"><Tile tone={toneAt(seconds - 1)} tilt={seconds % 2 ? -5 : 5}>{seconds}</Tile></div>
    {/key}
  </div>
  {#if intro}<p>{intro}</p>{/if}
  <RuleTags {room} />
  <Spoken text="{heading} {intro ?? partsOf(room.game).summary(room).join(', ')}" />
</section>

<style>
  section {
    margin-top: 7vh;
  }
  .count {
    margin-block: 0.1em 0.2em;
    font-size: 8rem;
    line-height: 1;
  }
  p {
    font-size: 1.5rem;
    font-weight: 600;
    text-wrap: balance;
  }
</style>
