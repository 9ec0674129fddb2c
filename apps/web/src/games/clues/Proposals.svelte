<!-- @component Everyone at the table, with their number. A tap on someone else's agrees with it. -->
<script lang="ts">
  import type { CluesRound, Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Tile from "../../ui/Tile.svelte";

  interface Props {
    room: Room;
    members: NonNullable<CluesRound["table"]>["members"];
    own?: number;
    onagree: (value: number) => unknown;
  }

  let { room, members, own, onagree }: Props = $props();
</script>

<ul class="bare" aria-label={t("page.clues.yourTable")}>
  {#each members as { playerId, proposal } (playerId)}
    <li>
      <span class="middle said">
        <Avatar player={playerIn(room, playerId)} />
        {#key proposal}
          <span class="middle pop">
            {#if proposal === undefined}
              <span class="vacant middle muted" role="img" aria-label={t("page.clues.thinking")}>…</span>
            {:else if proposal === own}
              <Tile>{proposal}</Tile>
            {:else}
              <Button
                size="small"
                tone="mint"
                aria-label={t("page.clues.agree", { value: proposal })}
                onclick={() => onagree(proposal)}
              >
                {proposal}
              </Button>
            {/if}
          </span>
        {/key}
      </span>
      <bdi translate="no">{playerId === room.you.id ? t("page.players.self") : nameIn(room, playerId)}</bdi>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.2rem;
    font-size: min(1.15rem, 5vw);
    text-align: center;
  }
  .said {
    gap: 0.15em;
    min-height: min(2.6rem, 12vw);
  }
  .said :global(button.button) {
    min-width: 2.3em;
    min-height: 2.1em;
    padding: 0;
    font-size: 1em;
  }
  .vacant {
    width: 1.6em;
    height: 1.6em;
    border-radius: 0.36em;
  }
  bdi {
    display: block;
    overflow: hidden;
    font-size: 0.75em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
