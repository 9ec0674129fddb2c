<!-- @component Loose tiles in the margins of a wide window. -->
<script lang="ts">
  import Tile from "./Tile.svelte";
  import { toneAt } from "./tones.ts";

  const FACES = [..."?+=#!<"];
</script>

<div class="backdrop" aria-hidden="true">
  {#each FACES as face, index (face)}
    <div
      style:top="{14 + index * 13}%"
      style:inset-inline={index % 2 ? `auto ${1 + (index % 3) * 1.6}vw` : `${1 + (index % 3) * 1.6}vw auto`}
    >
      <Tile tone={toneAt(index)} tilt={((index * 17) % 40) - 18}>{face}</Tile>
    </div>
  {/each}
</div>

<style>
  .backdrop {
    display: none;
  }
  @media (min-width: 1800px) {
    .backdrop {
      display: block;
    }
  }
  .backdrop div {
    position: fixed;
    font-size: 2.25rem;
  }
</style>
