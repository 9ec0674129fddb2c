<!-- @component Today's board around the viewer's own row, beside the results of a round that counts for it. -->
<script lang="ts">
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import type { Board } from "../../../components/boards/board.ts";
  import BoardTable from "../../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../../components/boards/live-board.svelte.ts";
  import Waiting from "../../../ui/Waiting.svelte";
  import { bestWins, sprints } from "./boards.ts";

  const ROWS = 5;

  /** `query` is as the leaderboard's address has it. A group's room shows that group's board. */
  let { query, group }: { query: string; group?: string } = $props();
  // Props change with every move in the room, and only a new query needs a new watch.
  const shown = $derived(query);
  const among = $derived(group);
  const choices = $derived(Object.fromEntries(new URLSearchParams(shown)));
  const board = $derived((choices.board === sprints.name ? sprints : bestWins) as Board);
  const live = new LiveBoard(() => ({
    ...board.query(choices),
    around: session.playerId ?? undefined,
    group: among,
    limit: ROWS,
  }));
</script>

<section class="card stack" style:--gap="0.5rem" aria-label={t("page.boards.title")}>
  <h2>
    {t("page.boards.title")}
    <small class="muted">
      {t("page.guess.panel.todayAt", { difficulty: choices.difficulty ?? board.name })}
    </small>
  </h2>
  {#if !live.page}
    <Waiting>{live.waitingText}</Waiting>
  {:else}
    {#if live.page.rows.length > 0}
      <BoardTable {board} page={live.page} />
    {:else}
      <p class="muted">{t(board.empty)}</p>
    {/if}
    {#if board.Highlights}<board.Highlights page={live.page} />{/if}
  {/if}
  <a href="{group ? `g/${group}/boards` : 'leaderboard'}?{shown}">{t("page.guess.panel.whole")}</a>
</section>

<style>
  a {
    justify-self: center;
    padding: 0.3rem;
  }
</style>
