<!-- @component Everyone whose name the room shows, each with a flag that reports it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import ReportButton from "../../components/ReportButton.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";

  let { room }: { room: Room } = $props();
  const others = $derived(
    [...room.players, ...(room.formerPlayers ?? []), ...room.spectators].filter(
      ({ id, level }, index, all) =>
        id !== room.you.id && !level && all.findIndex((other) => other.id === id) === index,
    ),
  );
</script>

{#if others.length > 0}
  <details>
    <summary>{t("page.report.title")}</summary>
    <p class="muted">{t("page.report.about")}</p>
    <ul class="bare">
      {#each others as player (player.id)}
        <li>
          <PlayerName {player} />
          <ReportButton playerId={player.id} name={shownName(player)} code={room.code} />
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  li :global(button) {
    width: 2.75rem;
    font-size: 1rem;
  }
</style>
