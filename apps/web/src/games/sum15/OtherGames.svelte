<script lang="ts">
  import { shownName, type RoomOf, type Sum15Round } from "@numberhall/protocol";
  import { STAND_IN } from "@numberhall/rules";
  import { onDestroy } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { playerIn } from "../../components/players.ts";
  import { tableText } from "./wording.ts";

  let { room, round, canFollow }: { room: RoomOf<"sum15">; round: Sum15Round; canFollow: boolean } = $props();
  let following = false;
  const nameOf = (id: string): string => shownName(playerIn(room, id));

  function follow(playerIds: string[]): void {
    following = true;
    session.client.follow(playerIds.find((id) => id !== STAND_IN.id));
    scrollTo(0, 0);
  }

  // Or the next round would hide a player's own result behind the game that they followed in this one.
  onDestroy(() => {
    if (following) session.client.follow(undefined);
  });
</script>

<section class="card stack">
  <h2>All games <small class="muted">{round.tablesOver} of {round.tableCount} over</small></h2>
  {#if canFollow}<p class="muted">Choose a game to see its board.</p>{/if}
  <ul class="bare" aria-label="All games">
    {#each round.tables as table (table.playerIds[0])}
      {const [first, second] = $derived(table.playerIds)}
      <li>
        <button
          type="button"
          disabled={!canFollow}
          aria-pressed={first === round.playerIds[0]}
          onclick={() => follow(table.playerIds)}
        >
          <span><bdi>{nameOf(first)}</bdi> v <bdi>{nameOf(second)}</bdi></span>
          <small>{tableText(table, room.you.id, nameOf).headline}</small>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
    gap: 0.4rem;
  }
  button {
    display: grid;
    width: 100%;
    height: 100%;
    padding: 0.4rem 0.7rem;
    border: 0.125rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
    text-align: start;
  }
  span {
    font-weight: 500;
  }
  [aria-pressed="true"] {
    border-color: var(--outline);
  }
  :disabled {
    cursor: default;
  }
</style>
