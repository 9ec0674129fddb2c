<script lang="ts">
  import Tile from "../ui/Tile.svelte";
  import type { GameDefinition } from "./game.ts";

  let { game }: { game: Pick<GameDefinition, "emblem" | "tone"> } = $props();
</script>

<span aria-hidden="true">
  {#each game.emblem as face, index (face)}
    <Tile tone={index === 1 ? "sun" : game.tone} tilt={(index - 1) * 8}>{face}</Tile>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.1em;
  }
</style>
