<!-- @component How many are done, as a field of flags that stand for nobody in particular. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { toneAt } from "../../../ui/tones.ts";

  const MOST_FLAGS = 60;

  let { playing, done }: { playing: number; done: number } = $props();
  const all = $derived(playing + done);
  const flags = $derived(Math.min(all, MOST_FLAGS));
  const raised = $derived(Math.floor((done * flags) / Math.max(1, all)));
</script>

<p class="count">
  {#key done}<b class="pop">{t("page.lanes.done", { done, all })}</b>{/key}
</p>
<div class="row centred" style:font-size="{Math.min(2.6, 9.5 / Math.sqrt(flags))}em" aria-hidden="true">
  {#each { length: flags }, index (index)}
    {#if index < raised}
      <span class="middle pop">
        <Tile tone={toneAt(index)} tilt={index % 2 ? 4 : -4}><Icon name="flag" /></Tile>
      </span>
    {:else}
      <i style:animation-delay="{-0.37 * index}s"></i>
    {/if}
  {/each}
</div>

<style>
  .count {
    font-size: 2em;
    line-height: 1.1;
    text-align: center;
  }
  b {
    display: inline-block;
  }
  div {
    gap: 0.28em;
  }
  i {
    width: 1.45em;
    height: 1.45em;
    border: max(2px, 0.05em) dashed var(--muted);
    border-radius: 0.36em;
    animation: think 2.4s ease-in-out infinite;
  }
  @keyframes think {
    50% {
      scale: 0.88;
    }
  }
</style>
