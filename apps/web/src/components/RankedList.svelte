<!-- @component Players in order, sliding as it changes. A long list shows its leaders and you. -->
<script lang="ts" generics="Row extends { player: Named; place?: number }">
  import type { Snippet } from "svelte";
  import { flip } from "svelte/animate";
  import { motionMs } from "../app/preferences.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Place from "../ui/Place.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import type { Named } from "./players.ts";

  const LEADERS = 8;

  let { label, rows, youId, detail }: { label: string; rows: Row[]; youId: string; detail: Snippet<[Row]> } =
    $props();
  let all = $state(false);
  // One more row takes no more room than the button that would reveal it.
  const long = $derived(rows.length > LEADERS + 1);
  const most = $derived(all || !long ? Infinity : LEADERS);
  const shown = $derived(rows.filter(({ player }, index) => index < most || player.id === youId));
</script>

<ol class="bare" aria-label={label}>
  {#each shown as row (row.player.id)}
    <li class={["inline", { mine: row.player.id === youId }]} animate:flip={{ duration: motionMs(350) }}>
      <span class="place">
        {#if row.place}<Place place={row.place} />{/if}
      </span>
      <PlayerName player={row.player} you={row.player.id === youId} />
      <span class="detail">{@render detail(row)}</span>
    </li>
  {/each}
</ol>
{#if long}
  <Button tone="quiet" size="small" onclick={() => (all = !all)}>
    {all ? t("page.list.fewer") : t("page.list.more")}
  </Button>
{/if}

<style>
  li {
    gap: 0 min(0.45rem, 2.25vw);
    min-height: 2.9rem;
    padding: 0.2rem min(0.5rem, 2.5vw);
    border-radius: var(--radius);
    flex-wrap: wrap;
  }
  .mine {
    background: var(--sunken);
  }
  .place:empty {
    display: none;
  }
  .detail {
    display: grid;
    flex: none;
    justify-items: end;
    margin-inline-start: auto;
    font-size: 0.95rem;
    line-height: 1.2;
    max-width: 100%;
  }
  li > :global(.player) {
    flex: 1 1 0;
  }
  .place {
    font-size: min(1em, 5.4vw);
  }
</style>
