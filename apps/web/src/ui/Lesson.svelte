<!-- @component One step of a game's rules: a picture made of tiles, a heading and a few words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Tile from "./Tile.svelte";
  import type { Tone } from "./tones.ts";

  interface Props {
    title: string;
    /** Whatever is in square brackets goes on a tile, as in "[7] + [8] is no win". */
    picture: string;
    tone: Tone;
    children: Snippet;
  }

  let { title, picture, tone, children }: Props = $props();
</script>

<div class="lesson">
  <h3>{title}</h3>
  <p class="picture">
    {#each picture.split(/[[\]]/) as part, index (index)}
      {#if index % 2 === 1}<Tile {tone}>{part}</Tile>{:else if part.trim()}<b>{part.trim()}</b>{/if}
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
