<!-- @component A tile for each of a round's games, for a viewer who may not see who plays them or how. -->
<script lang="ts">
  import type { Sum15Round } from "@numberhall/protocol";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";

  const MOST = 24;

  let { round }: { round: Sum15Round } = $props();
  const tiles = $derived(Math.min(MOST, round.tableCount));
  const over = $derived(Math.floor((round.tablesOver * tiles) / round.tableCount));
</script>

<div class="row centred" aria-hidden="true">
  {#each Array.from({ length: tiles }, (_, index) => index < over) as isOver, index (index)}
    <Tile tone={isOver ? "mint" : "grape"}><Icon name={isOver ? "check" : "tiles"} /></Tile>
  {/each}
</div>
