<!-- @component Today's best wins around the viewer's own, beside a round's results. -->
<script lang="ts">
  import type { RankedDifficulty } from "@numberhall/rules/guess";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import BoardTable from "../../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../../components/boards/live-board.svelte.ts";
  import Waiting from "../../../ui/Waiting.svelte";
  import { bestWins } from "./boards.ts";
  import LatestWins from "./LatestWins.svelte";

  const ROWS = 5;

  let { difficulty }: { difficulty?: RankedDifficulty } = $props();
  // Props change with every move in the room, and only a new difficulty needs a new watch.
  const shown = $derived(difficulty);
  const live = new LiveBoard(() => ({
    period: "day",
    difficulty: shown,
    around: session.playerId ?? undefined,
    limit: ROWS,
  }));
</script>

<section class="card stack" aria-label={t("page.boards.title")}>
  <h2>
    {t("page.boards.title")}
    <small class="muted">
      {shown ? t("page.guess.panel.todayAt", { difficulty: shown }) : t("page.guess.panel.today")}
    </small>
  </h2>
  {#if !live.page}
    <Waiting>{live.waitingText}</Waiting>
  {:else}
    {#if live.page.rows.length > 0}
      <BoardTable board={bestWins} page={live.page} />
    {:else}
      <p class="muted">{t(bestWins.empty)}</p>
    {/if}
    <LatestWins page={live.page} />
  {/if}
  <a href={shown ? `leaderboard?difficulty=${shown}` : "leaderboard"}>{t("page.guess.panel.whole")}</a>
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  a {
    justify-self: center;
    padding: 0.3rem;
  }
</style>
