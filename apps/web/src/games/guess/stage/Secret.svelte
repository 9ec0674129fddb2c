<!-- @component The secret on a tile: hidden, shaking during the drum roll, and then out. -->
<script lang="ts">
  import { formatNumber } from "../../../app/text.ts";
  import Art from "../../../ui/Art.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import type { Scene } from "./scene.ts";

  let { scene }: { scene: Scene } = $props();
  const { beat, secret } = $derived(scene);
  const face = $derived(secret === undefined ? "?" : formatNumber(secret));
</script>

<span class="secret middle {beat}" aria-hidden="true">
  {#key face}
    {#if secret === undefined && (beat === "truth" || beat === "winner")}
      <span class="middle pop trophy"><Art name="trophy" /></span>
    {:else}
      <span class="middle pop" style:font-size="{Math.min(1, 2.4 / face.length)}em">
        <Tile tone={secret === undefined ? "grape" : "mint"} tilt={-5}>{face}</Tile>
      </span>
    {/if}
  {/key}
</span>

<style>
  .trophy {
    font-size: 1.6em;
  }
  .playing {
    animation: sway 3s ease-in-out infinite;
  }
  .drumroll {
    animation: sway 0.14s infinite;
  }
  @keyframes sway {
    50% {
      transform: rotate(9deg) scale(1.06);
    }
  }
</style>
