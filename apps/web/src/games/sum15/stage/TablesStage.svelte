<!-- @component The games of a round: face-offs while they fit, and then the hands alone. -->
<script lang="ts">
  import { boardOf, ruleMessage } from "@numberhall/rules/sum15";
  import { t } from "../../../app/text.ts";
  import { isDiscreet, nameIn, playerIn, type Named } from "../../../components/players.ts";
  import Bench from "../../../components/stage/Bench.svelte";
  import Cells from "../../../components/stage/Cells.svelte";
  import StagePanel from "../../../components/stage/StagePanel.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import type { InRound } from "../../game.ts";
  import Progress from "../Progress.svelte";
  import { queueOf, tableText } from "../table.ts";
  import Duel from "./Duel.svelte";
  import Hands from "./Hands.svelte";

  const MOST = { duels: 4, hands: 24, queue: 10 };

  let { room, round, projected = false }: InRound<"sum15"> & { projected?: boolean } = $props();
  const board = $derived(boardOf(round));
  // Tables come in order of score, and that order would tell who is last.
  const shown = $derived(
    round.tables.slice(0, MOST.hands).sort((a, b) => a.playerIds[0].localeCompare(b.playerIds[0])),
  );
  const only = $derived(round.tableCount === 1 ? round.tables[0] : undefined);
  const state = $derived(only && tableText(board, only, "", (id) => nameIn(room, id)));
  // The policy may keep other people's games from this browser.
  const isKept = $derived(!only && round.tables.length <= 1);
  // One game is played in front of everyone. Of many, a class is not shown who is losing.
  const isUnnamed = $derived(!only && isDiscreet(room));
  const playerOf = (id: string): Named | undefined => (isUnnamed ? undefined : playerIn(room, id));
  const hasDuels = $derived(shown.length <= MOST.duels);
  const queue = $derived(queueOf(room, round));
</script>

<StagePanel {projected} repeats={!projected}>
  {#snippet title()}
    <svelte:element this={projected ? "h1" : "div"}>
      {state?.headline ?? t("page.sum15.bigScreen.over", { over: round.tablesOver, count: round.tableCount })}
    </svelte:element>
  {/snippet}
  {#snippet after()}{#if projected}<small>{state?.reason || t(ruleMessage(board))}</small>{/if}{/snippet}
  {#if isKept}
    <div class={["cell progress", { projected }]}><Progress {round} /></div>
  {:else}
    <Cells
      label={t("page.sum15.games")}
      items={shown}
      keyOf={({ playerIds }) => playerIds[0]}
      cell={hasDuels ? { width: 35, height: 14.5 } : { width: 18, height: 5 }}
      tall={hasDuels ? 8.5 * shown.length : Math.min(26, 4 * shown.length)}
    >
      {#snippet children(table, em)}
        {#if hasDuels}<Duel {board} {table} {playerOf} />{:else}<Hands
            {board}
            {table}
            {playerOf}
            tiny={em < 10}
          />{/if}
      {/snippet}
    </Cells>
    {#if round.tableCount > shown.length}
      <b class="centred">{t("page.sum15.bigScreen.more", { count: round.tableCount - shown.length })}</b>
    {/if}
  {/if}
  {#if queue.length > 0}
    <div class="inline queue">
      <h2>
        {t("page.sum15.queue.title", { over: round.queue !== undefined && only?.outcome !== undefined })}
      </h2>
      <div class="grow">
        <Bench
          label={t("page.sum15.queue.label")}
          players={queue.slice(0, MOST.queue).map((id) => playerIn(room, id))}
          size={2.4}
        >
          {#snippet sign({ id })}<Tile tone={id === queue[0] ? "sun" : "cream"}>
              {queue.indexOf(id) + 1}
            </Tile>{/snippet}
        </Bench>
      </div>
      {#if queue.length > MOST.queue}<b>
          {t("page.players.more", { count: queue.length - MOST.queue })}
        </b>{/if}
    </div>
  {:else if isUnnamed}
    <Bench players={room.players} size={1.9} />
  {/if}
</StagePanel>

<style>
  .progress {
    flex: 1;
    font-size: 1.4em;
  }
  .progress.projected {
    font-size: 3.4em;
  }
  .queue {
    padding: 0.3em 0.8em;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .grow {
    min-width: 0;
  }
  h2 {
    max-width: 9em;
    font-size: 1.1em;
  }
</style>
