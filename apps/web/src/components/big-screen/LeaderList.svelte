<script lang="ts">
  import { flip } from "svelte/animate";
  import { shownName } from "../../app/names.ts";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { t } from "../../app/text.ts";
  import Place from "../../ui/Place.svelte";
  import type { Leader } from "./leader.ts";

  let { label, leaders, across = false }: { label: string; leaders: Leader[]; across?: boolean } = $props();
</script>

<ol class={["bare", { across }]} aria-label={label}>
  {#each leaders as { player, place, detail } (player.id)}
    <li class="inline inset pop" animate:flip={{ duration: motionMs(500) }}>
      <Place {place} />
      <span>
        <bdi translate="no" style:--letters={shownName(player).length}>
          {shownName(player)}
        </bdi>
        <small>
          {detail}
          {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
        </small>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.35rem;
    text-align: start;
  }
  .across {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
  }
  li {
    gap: min(0.55rem, 2.75vw);
    padding: 0.25rem min(0.6rem, 3vw);
    font-size: min(1.35rem, 7vw);
  }
  li > span {
    display: grid;
    justify-items: start;
    min-width: 0;
    line-height: 1.15;
    grid-template-columns: minmax(0, 1fr);
  }
  bdi {
    max-width: 100%;
    font-size: min(clamp(0.9rem, 13rem / var(--letters), 1.35rem), 8vw);
    font-weight: 600;
  }
  small {
    font-size: 0.9rem;
  }
</style>
