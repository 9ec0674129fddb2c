<!-- @component Today's best wins around the viewer's own, beside a round's results. -->
<script lang="ts">
  import type { RankedDifficulty } from "@numberhall/rules";
  import { session } from "../../../app/session.svelte.ts";
  import BoardTable from "../../../components/boards/BoardTable.svelte";
  import { LiveBoard } from "../../../components/boards/live-board.svelte.ts";
  import { addressOf, choicesIn } from "../../../screens/boards/choices.ts";
  import { BOARD_TEXT } from "../../../screens/boards/wording.ts";
  import Waiting from "../../../ui/Waiting.svelte";
  import { difficultyOption } from "../definition.ts";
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

<section class="card stack" aria-label="Leaderboard">
  <h2>Leaderboard <small class="muted">today{shown ? `, ${difficultyOption(shown).label}` : ""}</small></h2>
  {#if !live.page}
    <Waiting>{live.problem ?? "Fetching the board…"}</Waiting>
  {:else}
    {#if live.page.rows.length > 0}
      <BoardTable page={live.page} />
    {:else}
      <p class="muted">{BOARD_TEXT.best.empty}</p>
    {/if}
    <LatestWins wins={live.page.latest} />
  {/if}
  <a href={addressOf({ ...choicesIn(""), difficulty: shown ?? "all" })}>See the whole board</a>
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
