<script lang="ts">
  import { session } from "../../app/session.svelte.ts";
  import { formatNumber, message, t } from "../../app/text.ts";
  import { timeText, type Board, type Choices } from "../../components/boards/board.ts";
  import BoardTable from "../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../components/boards/live-board.svelte.ts";
  import { GAME_LIST, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { choicesIn, downloadOf, pageIn, rowsAt, searchFor, type PageChoice } from "./address.ts";
  import Pager from "./Pager.svelte";
  import ResetTime from "./ResetTime.svelte";

  const DAILY: Board<"daily"> = {
    name: "daily",
    title: message("page.daily.short"),
    about: message("page.daily.about"),
    empty: message("page.daily.empty"),
    columns: [
      { label: message("page.daily.score"), main: true, cell: ({ score }) => formatNumber(score) },
      { label: message("page.daily.time"), cell: ({ timeMs }) => timeText(timeMs) },
    ],
    query: () => ({ board: "daily" }),
  };

  /** With `group`, the boards are that group's own. */
  let { group }: { group?: string } = $props();

  const records = GAME_LIST.flatMap(({ name }) => partsOf(name, "records") ?? []);
  // The first is the default, and the Daily goes next to it.
  const boards = records.flatMap((parts) => parts.boards ?? []).toSpliced(1, 0, DAILY as Board);

  // A download goes over HTTP, where nobody is a member.
  const formats = $derived(group ? [] : (["csv", "json"] as const));

  let search = $state(location.search);
  /** The viewer asked for other rows, which should be on the screen when they come. */
  let seeking = $state(pageIn(choicesIn(location.search)) === "me");
  let resets = $state(0);
  let card = $state<HTMLElement>();

  const choices = $derived(choicesIn(search));
  const board = $derived(boards.find(({ name }) => name === choices.board) ?? (boards[0] as Board));
  const query = $derived(board.query(choices));
  const pageChoice = $derived(pageIn(choices));
  const aroundMe = $derived(pageChoice === "me");
  const live = new LiveBoard(() => {
    // The server pushes nothing when an empty board resets, and only it knows when the next reset is.
    void resets;
    return { ...query, group, ...rowsAt(pageChoice, aroundMe ? session.playerId : null) };
  });
  const page = $derived(live.page?.board === board.name ? live.page : null);

  const readAddress = (): void => void (search = location.search);

  function choose(change: Choices): void {
    const next = { ...choices, page: aroundMe ? "me" : undefined, ...change };
    history.replaceState(null, "", location.pathname + searchFor(boards, next));
    readAddress();
  }

  function turnTo(choice: PageChoice): void {
    choose({ page: String(choice) });
    seeking = true;
  }

  $effect(() => {
    if (!seeking || !live.current) return;
    seeking = false;
    const own = aroundMe && card?.querySelector("tr.you");
    if (own) own.scrollIntoView({ block: "center" });
    else card?.querySelector("table")?.scrollIntoView();
  });
</script>

<!-- A link to this same screen changes only the query, which the router does not follow. -->
<svelte:window onpopstate={readAddress} onclick={readAddress} />

<div class="stack boards tight narrow">
  {#if !group}<h1 class="inline">
      <Tile tilt={-6}><Icon name="trophy" /></Tile>
      {t("page.boards.title")}
    </h1>{/if}
  {#each records as { Highlights }, index (index)}
    {#if Highlights && live.page && (!group || live.page.latest.length > 0)}<Highlights
        page={live.page}
      />{/if}
  {/each}
  <div class="tabs">
    <Choice
      label={t("page.boards.board")}
      hideLabel
      options={boards.map(({ name, title }) => ({ value: name, label: t(title) }))}
      value={board.name}
      onchange={(board) => choose({ board })}
    />
  </div>
  <section class="card stack" aria-label={t(board.title)} bind:this={card}>
    <p class="muted centred">{t(board.about)}</p>
    <div class="filters">
      {#each board.filters?.(choices) ?? [] as { name, label, options, value } (name)}
        <Choice {label} hideLabel {options} {value} onchange={(chosen) => choose({ [name]: chosen })} />
      {/each}
    </div>
    {#if !page || live.refusal}
      <Waiting>{live.waitingText}</Waiting>
    {:else if page.total === 0}
      <p class="empty centred">{t(board.empty)}</p>
      <Button href="./" tone="sun" icon="play">{t("page.nav.play")}</Button>
    {:else}
      <BoardTable
        {board}
        {page}
        sorting={{ sort: query.sort, order: query.order, onsort: (sort, order) => choose({ sort, order }) }}
      />
      <Pager {page} {aroundMe} {turnTo} />
    {/if}
  </section>
  <footer class="row centred muted">
    {#if page?.resetsInMs !== undefined}<ResetTime
        resetsInMs={page.resetsInMs}
        onreset={() => resets++}
      />{/if}
    <span>
      {#each formats as format (format)}
        <Button tone="quiet" size="small" icon="download" href={downloadOf(query, format)} download>
          {t("page.boards.format", { format })}
        </Button>
      {/each}
    </span>
  </footer>
</div>

<style>
  .boards {
    --width: 46rem;
  }
  h1 {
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
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.4rem;
    font-size: 0.95rem;
  }
  .filters:empty {
    display: none;
  }
  @media (max-width: 36rem) {
    .tabs :global(label) {
      flex-basis: 28%;
    }
  }
</style>
