<!-- @component A room's code as tiles, in a font of the given `size`. -->
<script lang="ts">
  import { t } from "../app/text.ts";
  import Tile from "../ui/Tile.svelte";
  import { toneAt } from "../ui/tones.ts";

  let { code, size }: { code: string; size: string } = $props();
</script>

<span
  dir="ltr"
  translate="no"
  role="img"
  aria-label={t("page.room.code", { letters: [...code].join(" ") })}
  style:font-size="calc({5 / Math.max(5, code.length)} * {size})"
>
  {#each code as letter, index (index)}
    <Tile tone={toneAt(index)} tilt={index % 2 ? 2 : -2}>{letter}</Tile>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.12em;
  }
</style>
