<script lang="ts">
  import type { RoomOf, Sum15Round } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { queueOf } from "./queue.ts";

  const SHOWN = 8;

  let { room, round, youId }: { room: RoomOf<"sum15">; round: Sum15Round; youId?: string } = $props();
  const line = $derived(queueOf(room, round));
</script>

{#if line.length > 0}
  <section class="card stack">
    <h2>{t("page.sum15.queue.title", { over: round.queue !== undefined && round.outcome !== undefined })}</h2>
    <ol class="bare" aria-label={t("page.sum15.queue.label")}>
      {#each line as id, index (id)}
        {#if index < SHOWN || id === youId}
          <li><b>{index + 1}</b> <PlayerName player={playerIn(room, id)} you={id === youId} /></li>
        {/if}
      {/each}
    </ol>
  </section>
{/if}

<style>
  section {
    --gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.15rem;
  }
</style>
