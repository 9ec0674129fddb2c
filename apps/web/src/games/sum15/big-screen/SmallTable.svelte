<!-- @component One game of many, as two hands that can be read from the back of a room. -->
<script lang="ts">
  import type { Player } from "@numberhall/protocol";
  import { handOf, type TableView } from "@numberhall/rules/sum15";
  import { shownName } from "../../../app/names.ts";
  import { t } from "../../../app/text.ts";
  import Clock from "../../../ui/Clock.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";

  let { table, playerOf }: { table: TableView; playerOf: (id: string) => Player } = $props();
  const { outcome, picks } = $derived(table);
</script>

<li class={{ over: outcome }}>
  {#each table.playerIds as id, seat (id)}
    {const player = $derived(playerOf(id))}
    <div class="hand">
      <span class="who">
        {#if outcome?.winnerId === id}
          <span role="img" aria-label={t("page.sum15.board.winner")}><Icon name="crown" /></span>
        {:else if outcome?.how === "draw"}
          <span role="img" aria-label={t("page.sum15.board.drew")}>=</span>
        {:else if !outcome && picks.length % 2 === seat && table.turnEndsAt}
          <Clock endsAt={table.turnEndsAt} compact />
        {:else if !outcome && picks.length % 2 === seat}
          <span role="img" aria-label={t("page.sum15.board.toPick")}><Icon name="right" /></span>
        {/if}
        <bdi translate="no">{shownName(player)}</bdi>
        {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
      </span>
      {#each handOf(picks, seat) as value (value)}
        <span class="pop">
          <Tile tone={outcome?.line?.includes(value) ? "sun" : seat === 0 ? "sky" : "pink"}>{value}</Tile>
        </span>
      {/each}
    </div>
  {/each}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
    padding: 0.2em 0.45em 0.3em;
    border: var(--border);
    border-radius: 0.7em;
    background: var(--surface);
  }
  .over {
    border-color: var(--faint);
    background: var(--sunken);
  }
  .hand,
  .who,
  .pop {
    display: flex;
    align-items: center;
    gap: 0.1em;
  }
  .hand {
    height: 1.55em;
  }
  .who {
    flex: 1;
    gap: 0.25em;
    min-width: 0;
    font-weight: 600;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
