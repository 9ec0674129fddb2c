<!-- @component A place on a tile, in a medal's colour for the first three. -->
<script lang="ts">
  import Tile from "./Tile.svelte";

  const MEDALS = ["sun", "sky", "coral"] as const;

  let { place }: { place: number } = $props();
</script>

<Tile tone={MEDALS[place - 1] ?? "cream"}>{place}</Tile>
