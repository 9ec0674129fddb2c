<!-- @component What a challenge earned, out of the most that it could. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Tile from "../../ui/Tile.svelte";

  let { score, most }: { score: number; most: number } = $props();
</script>

<span class="score pop"><Tile tilt={-3}>{score}</Tile> <small>{t("page.daily.outOf", { most })}</small></span>

<style>
  .score {
    font-size: min(3rem, 15vw);
    line-height: 1;
  }
  small {
    font-size: 1.3rem;
    font-weight: 600;
  }
</style>
