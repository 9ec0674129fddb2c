<!-- @component Plays examples one after another, for ever. Under reduced motion it shows only how each of them ends. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { t } from "../../app/text.ts";
  import Scene from "./Scene.svelte";
  import { thingsAfter, type Storyboard } from "./storyboard.ts";

  const EXAMPLE_MS = 6_500;
  /** The ending is held for this long, within that. */
  const ENDING_MS = 1_700;

  let { storyboards }: { storyboards: readonly Storyboard[] } = $props();
  // Every change to the room makes new storyboards, and only different ones should start the reel again.
  const programme = $derived(JSON.stringify(storyboards));
  let now = $derived({ programme, turn: 0, beat: 1 });
  const { turn, beat } = $derived(now);
  const playing = $derived(turn % storyboards.length);
  const length = $derived(storyboards[playing]?.beats.length ?? 0);
  const isStill = $derived(prefersReducedMotion.current);

  $effect(() => {
    if (isStill && storyboards.length === 1) return;
    const isOver = now.beat >= length || isStill;
    const timer = setTimeout(
      () => (now = isOver ? { ...now, turn: turn + 1, beat: 1 } : { ...now, beat: beat + 1 }),
      isStill ? EXAMPLE_MS : isOver ? ENDING_MS : (EXAMPLE_MS - ENDING_MS) / (length - 1),
    );
    return () => clearTimeout(timer);
  });
</script>

<div class="reel layers">
  {#each storyboards as { text, beats }, index (index)}
    {const isOff = $derived(index !== playing)}
    <figure class={{ covered: isOff }}>
      {#key turn}<Scene things={isOff ? [] : thingsAfter(beats, isStill ? beats.length : beat)} />{/key}
      <figcaption>{t(text)}</figcaption>
    </figure>
    {#if isOff}<p class="visually-hidden">{t(text)}</p>{/if}
  {/each}
</div>

<style>
  .reel {
    width: 100%;
    max-width: 26em;
    margin-inline: auto;
  }
  figcaption {
    padding-top: 0.4em;
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
</style>
