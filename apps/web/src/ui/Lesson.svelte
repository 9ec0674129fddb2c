<!-- @component One step of a game's rules: a picture made of tiles, a heading and a few words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Tile from "./Tile.svelte";
  import type { Tone } from "./tones.ts";

  interface Props {
    title: string;
    /** Numbers become tiles, and words stay words. */
    picture: (number | string)[];
    tone: Tone;
    children: Snippet;
  }

  let { title, picture, tone, children }: Props = $props();
</script>

<div class="lesson">
  <h3>{title}</h3>
  <p class="picture">
    {#each picture as part, index (index)}
      {#if typeof part === "number"}<Tile {tone}>{part}</Tile>{:else}<b>{part}</b>{/if}
    {/each}
  </p>
  <p>{@render children()}</p>
</div>

<style>
  .lesson {
    display: grid;
    gap: 0.5rem;
    padding: 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .picture {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
    font-size: 1.4rem;
  }
  b {
    font-size: 0.8em;
  }
</style>
