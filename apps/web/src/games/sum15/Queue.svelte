<script lang="ts">
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import type { InRound } from "../game.ts";
  import { queueOf } from "./table.ts";

  const SHOWN = 8;

  let { room, round, youId }: InRound<"sum15"> & { youId?: string } = $props();
  const line = $derived(queueOf(room, round));
</script>

{#if line.length > 0}
  <section class="card stack tighter">
    <h2>{t("page.sum15.queue.title", { over: round.queue !== undefined && round.outcome !== undefined })}</h2>
    <ol class="bare" aria-label={t("page.sum15.queue.label")}>
      {#each line as id, index (id)}
        {#if index < SHOWN || id === youId}
          <li class="inline">
            <b>{index + 1}</b>
            <PlayerName player={playerIn(room, id)} you={id === youId} />
          </li>
        {/if}
      {/each}
    </ol>
  </section>
{/if}

<style>
  li {
    padding-block: 0.15rem;
  }
</style>
