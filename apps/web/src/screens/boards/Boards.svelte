<script lang="ts">
  import type { AnyBoardPage, Payload } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { formatNumber, message, t } from "../../app/text.ts";
  import type { Board, Choices } from "../../components/boards/board.ts";
  import BoardTable from "../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../components/boards/live-board.svelte.ts";
  import { GAME_LIST, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Waiting from "../../ui/Waiting.svelte";

  const PAGE_ROWS = 20;
  const LAST_PAGE = 1_000_000;
  const TICK_MS = 15_000;

  /** A page's number from 1, or the rows around the viewer's own. */
  type PageChoice = number | "me";

  const DAILY: Board<"daily"> = {
    name: "daily",
    title: message("page.daily.title"),
    about: message("page.daily.about"),
    empty: message("page.daily.empty"),
    columns: [{ label: message("page.daily.score"), main: true, cell: ({ score }) => formatNumber(score) }],
    query: () => ({ board: "daily" }),
  };

  /** With `group`, the boards are that group's own. `opening` is for an address that has no choices. */
  let { group, opening = {} }: { group?: string; opening?: Choices } = $props();

  const ofGames = GAME_LIST.map(({ name, title }) => ({
    title,
    boards: partsOf(name, "records")?.boards ?? [],
  }));
  // The first is the usual one.
  const boards = [...ofGames.flatMap((game) => game.boards), DAILY as Board];

  // A download goes over HTTP, where nobody is a member.
  const formats = $derived(group ? [] : (["csv", "json"] as const));

  // What the viewer has chosen to see lives in the address, so that a link or a reload keeps it.
  let search = $state(location.search);
  /** The viewer asked for other rows, which should be on the screen when they come. */
  let seeking = $state(pageIn(choicesIn(location.search)) === "me");
  let card = $state<HTMLElement>();

  const choices = $derived(choicesIn(search));
  const board = $derived(boards.find(({ name }) => name === choices.board) ?? (boards[0] as Board));
  const query = $derived(board.query(choices));
  const pageChoice = $derived(pageIn(choices));
  const aroundMe = $derived(pageChoice === "me");
  const live = new LiveBoard(() => ({
    ...query,
    group,
    ...rowsAt(pageChoice, aroundMe ? session.playerId : null),
  }));
  const page = $derived(live.page?.board === board.name ? live.page : null);

  const readAddress = (): void => void (search = location.search);

  function choose(change: Choices): void {
    const next = { ...choices, page: aroundMe ? "me" : undefined, ...change };
    history.replaceState(null, "", location.pathname + searchFor(next));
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
    if (own) own.scrollIntoView({ block: "nearest" });
    else card?.querySelector("table")?.scrollIntoView();
  });

  const resetsInMs = $derived(page?.resetsInMs);
  const resetsAt = $derived(Date.now() + (resetsInMs ?? Infinity));
  let now = $state(Date.now());

  function resetText(leftMs: number): string {
    const minutes = Math.max(1, Math.ceil(leftMs / 60_000));
    const hours = Math.floor(minutes / 60);
    if (hours >= 24) return t("page.boards.resets.days", { days: Math.floor(hours / 24), hours: hours % 24 });
    if (hours > 0) return t("page.boards.resets.hours", { hours, minutes: minutes % 60 });
    return t("page.boards.resets.minutes", { minutes });
  }

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  function choicesIn(search: string): Choices {
    return search ? Object.fromEntries(new URLSearchParams(search)) : opening;
  }

  function pageIn({ page }: Choices): PageChoice {
    if (page === "me") return page;
    const number = Number(page);
    return Number.isInteger(number) && number >= 1 && number <= LAST_PAGE ? number : 1;
  }

  function searchOf(entries: [string, string | number | undefined][]): string {
    const given = entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
  }

  /** Holds the board, and what differs from the usual. It keeps the choices of every board, so that switching back finds them. */
  function searchFor(choices: Choices): string {
    const usual = boards.reduce<Choices>((all, board) => ({ ...all, ...board.usual }), {});
    const unusual = Object.entries({ ...usual, page: "1" }).filter(
      ([name, value]) => choices[name] !== value,
    );
    return searchOf([
      ["board", choices.board ?? board.name],
      ...unusual.map(([name]): [string, string | undefined] => [name, choices[name]]),
    ]);
  }

  function rowsAt(page: PageChoice, playerId: string | null): Payload<"board:watch"> {
    const where = page === "me" ? { around: playerId ?? undefined } : { offset: (page - 1) * PAGE_ROWS };
    return { ...where, limit: PAGE_ROWS };
  }

  function downloadOf(query: Payload<"board:watch">, format: "csv" | "json"): string {
    return `api/leaderboard${searchOf(Object.entries({ ...query, format }))}`;
  }
</script>

<!-- A link to this same screen changes only the query, which the router does not follow. -->
<svelte:window onpopstate={readAddress} onclick={readAddress} />

<!-- "Around me" starts between pages, and neither step may skip a row. -->
{#snippet pager({ offset, total, rows }: AnyBoardPage)}
  {const end = $derived(offset + rows.length)}
  <nav class="row centred" aria-label={t("page.boards.pages")}>
    {#if total > rows.length}
      <Button
        size="small"
        icon="left"
        aria-label={t("page.boards.previous")}
        aria-disabled={offset === 0}
        onclick={() => offset > 0 && turnTo(Math.ceil(Math.min(offset, total) / PAGE_ROWS))}
      />
    {/if}
    <span role="status">
      {rows.length > 0
        ? t("page.boards.rows", { first: offset + 1, last: end, total })
        : t("page.boards.pastTheEnd", { total })}
    </span>
    {#if total > rows.length}
      <Button
        size="small"
        icon="right"
        aria-label={t("page.boards.next")}
        aria-disabled={end >= total}
        onclick={() => end < total && turnTo(Math.floor(end / PAGE_ROWS) + 1)}
      />
    {/if}
    <Button
      size="small"
      icon="person"
      tone={aroundMe ? "grape" : "plain"}
      aria-pressed={aroundMe}
      onclick={() => turnTo(aroundMe ? 1 : "me")}
    >
      {t("page.boards.aroundMe")}
    </Button>
  </nav>
  {#if aroundMe && !rows.some(({ playerId }) => playerId === session.playerId)}<p
      class="centred"
      role="status"
    >
      {t("page.boards.notOnBoard")}
    </p>{/if}
{/snippet}

<div class="stack boards tight narrow">
  <section class="card stack" aria-label={t(board.title)} bind:this={card}>
    <select
      class="field"
      aria-label={t("page.boards.board")}
      value={board.name}
      onchange={({ currentTarget }) => choose({ board: currentTarget.value })}
    >
      <option value={DAILY.name}>{t(DAILY.title)}</option>
      {#each ofGames as game (game.title.key)}
        {#each game.boards as { name, title } (name)}
          <option value={name}>{t("page.boards.ofGame", { game: t(game.title), board: t(title) })}</option>
        {/each}
      {/each}
    </select>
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
      {@render pager(page)}
    {/if}
  </section>
  {#if board.Highlights && page}<board.Highlights {page} />{/if}
  <footer class="row centred muted">
    {#if resetsInMs !== undefined}
      <span><Icon name="clock" /> {resetText(Math.min(resetsInMs, resetsAt - now))}</span>
    {/if}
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
  select {
    font-size: min(1.15rem, 7vw);
    font-weight: 600;
  }
  section {
    padding-inline: clamp(0.4rem, 2vw, 1.35rem);
  }
  p.muted,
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
  /* Not `disabled`, which would drop the keyboard's focus on reaching the last page. */
  nav :global([aria-disabled="true"]) {
    opacity: 0.4;
    cursor: not-allowed;
  }
</style>
