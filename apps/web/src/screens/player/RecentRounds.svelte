<script lang="ts">
  import type { RecentRound } from "@numberhall/rules";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";

  const AT_FIRST = 6;
  const OUTCOMES = {
    won: { label: "Won", tone: "mint", icon: "check" },
    drew: { label: "Drew", tone: "sun", icon: "minus" },
    lost: { label: "Lost", tone: "coral", icon: "close" },
    unfinished: { label: "Unfinished", tone: "cream", icon: "flag" },
  } as const;

  let { rounds }: { rounds: readonly RecentRound[] } = $props();
  let all = $state(false);

  function detailOf(round: RecentRound): string {
    const when = new Date(round.at).toLocaleString(undefined, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return `${GAMES[round.game].recap(round)} · ${when}`;
  }
</script>

<section class="card stack">
  <h2>Recent rounds</h2>
  {#if rounds.length === 0}
    <p>Nothing here yet. Finish a round, and your wins, streaks and replays collect on this page.</p>
    <Button href="./" tone="sun" icon="play">Play</Button>
  {:else}
    <ol class="bare" aria-label="Recent rounds">
      {#each all ? rounds : rounds.slice(0, AT_FIRST) as round, index (index)}
        {const { label, tone, icon } = $derived(OUTCOMES[round.outcome])}
        <li>
          <a href="replay/{round.replayId}">
            <Tile {tone}><Icon name={icon} /></Tile>
            <span>
              <b>{label}: {GAMES[round.game].title}</b> <small class="muted">{detailOf(round)}</small>
            </span>
            <u>Replay</u>
          </a>
        </li>
      {/each}
    </ol>
    {#if rounds.length > AT_FIRST}
      <Button tone="quiet" size="small" onclick={() => (all = !all)}>
        {all ? "Show fewer" : "Show more"}
      </Button>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: 0.6rem;
  }
  li + li {
    margin-top: 0.3rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.45rem 0.7rem;
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
  }
  small {
    font-weight: 400;
  }
  u {
    color: var(--link);
    font-size: 0.95rem;
  }
</style>
