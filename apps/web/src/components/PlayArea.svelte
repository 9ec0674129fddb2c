<!-- @component A puzzle that fills a phone: what is read is on a card at the top, and what is tapped is under the thumb. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** How to play by keyboard, for a device that has one. */
    keys: string;
    /** The keys grow with the screen. */
    stretches?: boolean;
    bar: Snippet;
    reading: Snippet;
    children: Snippet;
  }

  let { label, keys, stretches = false, bar, reading, children }: Props = $props();
</script>

<section class="narrow" aria-label={label}>
  <div class="top">
    {@render bar()}
    <div class="card reading">{@render reading()}</div>
  </div>
  <div class={["tapping", { stretches }]}>{@render children()}</div>
</section>
<p class="muted centred">{keys}</p>

<style>
  section,
  div {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
  }
  /* The card takes up the slack, so that nothing moves under a finger when there is more to read. */
  section {
    --width: 28rem;
    gap: 0.7rem;
    min-height: min(var(--screen-height) - 5.5rem, 42rem);
  }
  .top {
    --gap: 0.3rem;
    flex: 1 0 auto;
  }
  .reading {
    flex: 1 0 auto;
    padding: 0.5rem min(0.6rem, 3vw) 0.2rem;
  }
  .tapping {
    justify-content: end;
  }
  .stretches {
    flex: 4 0 auto;
    max-height: 21.5rem;
  }
  p {
    display: none;
    font-size: 0.9rem;
  }
  @media (hover: hover) and (min-width: 40rem) {
    p {
      display: block;
    }
  }
  @media (min-width: 36rem) and (max-height: 50rem) and (orientation: landscape) {
    section {
      --width: 50rem;
      flex-direction: row;
      gap: 1rem;
      min-height: min(var(--screen-height) - 5rem, 23rem);
    }
    .top,
    .tapping {
      flex: 1 1 0;
      min-width: 0;
    }
  }
</style>
