<script lang="ts">
  import { BOARDS } from "@numberhall/protocol";
  import { ROOT } from "../../app/root.ts";
  import { session } from "../../app/session.svelte.ts";
  import BoardTable from "../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../components/boards/live-board.svelte.ts";
  import LatestWins from "../../games/guess/records/LatestWins.svelte";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { addressOf, choicesIn, downloadOf, queryOf, type Choices } from "./choices.ts";
  import Filters from "./Filters.svelte";
  import Pager from "./Pager.svelte";
  import ResetTime from "./ResetTime.svelte";
  import { BOARD_TEXT } from "./wording.ts";

  const BOARD_OPTIONS = BOARDS.map((value) => ({ value, label: BOARD_TEXT[value].title }));

  let search = $state(location.search);
  const choices = $derived(choicesIn(search));
  const live = new LiveBoard(() => queryOf(choices, choices.page === "me" ? session.playerId : null));
  const page = $derived(live.page?.board === choices.board ? live.page : null);
  const { sort, order } = $derived(choices);
  const readAddress = (): void => void (search = location.search);

  function choose(change: Partial<Choices>): void {
    const next = { ...choices, page: choices.page === "me" ? choices.page : 1, ...change };
    history.replaceState(null, "", ROOT + addressOf(next));
    readAddress();
  }
</script>

<!-- A link to this same screen changes the address without telling it. -->
<svelte:window onpopstate={readAddress} onclick={readAddress} />

<Page title="Leaderboard" wide>
  <div class="stack boards">
    <h1><Tile tilt={-6}><Icon name="trophy" /></Tile> Leaderboard</h1>
    <LatestWins wins={live.page?.latest ?? []} />
    <div class="tabs">
      <Choice
        label="Board"
        hideLabel
        options={BOARD_OPTIONS}
        value={choices.board}
        onchange={(board) => choose({ board })}
      />
    </div>
    <section class="card stack" aria-label={BOARD_TEXT[choices.board].title}>
      <p class="muted centred">{BOARD_TEXT[choices.board].about}</p>
      <Filters {choices} {choose} />
      {#if !page || live.problem}
        <Waiting>{live.problem ?? "Fetching the board…"}</Waiting>
      {:else if page.total === 0}
        <p class="empty centred">{BOARD_TEXT[page.board].empty}</p>
        <Button href="./" tone="sun" icon="play">Play</Button>
      {:else}
        <BoardTable {page} sorting={{ sort, order, onsort: (sort, order) => choose({ sort, order }) }} />
        <Pager {page} aroundMe={choices.page === "me"} turnTo={(page) => choose({ page })} />
      {/if}
    </section>
    <footer class="row centred muted">
      {#if page?.resetsInMs !== undefined}<ResetTime
          period={choices.period}
          resetsInMs={page.resetsInMs}
        />{/if}
      <span>
        {#each ["csv", "json"] as const as format (format)}
          <Button tone="quiet" size="small" icon="download" href={downloadOf(choices, format)} download>
            {format.toUpperCase()}
          </Button>
        {/each}
      </span>
    </footer>
  </div>
</Page>

<style>
  .boards {
    --gap: 0.65rem;
    width: min(100%, 46rem);
    margin-inline: auto;
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .tabs {
    font-size: clamp(0.8rem, 4vw, 1.1rem);
  }
  section {
    padding-inline: clamp(0.4rem, 2vw, 1.35rem);
  }
  p,
  footer {
    font-size: 0.95rem;
  }
  .empty {
    padding: 1.5rem 0.5rem;
    font-size: 1.25rem;
    font-weight: 500;
    text-wrap: balance;
  }
</style>
