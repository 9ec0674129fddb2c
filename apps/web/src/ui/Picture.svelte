<!-- @component A picture made of tiles. Whatever is in square brackets goes on one, as in "[7] + [8] is no win". -->
<script lang="ts">
  import Tile from "./Tile.svelte";
  import type { Tone } from "./tones.ts";

  let { picture, tone }: { picture: string; tone: Tone } = $props();
</script>

<span>
  {#each picture.split(/[[\]]/) as part, index (index)}
    {#if index % 2 === 1}<Tile {tone}>{part}</Tile>{:else if part.trim()}<b>{part.trim()}</b>{/if}
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    gap: 0.3em;
  }
  b {
    font-size: 0.8em;
  }
</style>
