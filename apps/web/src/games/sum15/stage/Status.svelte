<!-- @component Whether a seat is to pick, or how its game ended. A winner's crown is on their character. -->
<script lang="ts">
  import type { TableView } from "@numberhall/rules/sum15";
  import { t } from "../../../app/text.ts";
  import Clock from "../../../ui/Clock.svelte";
  import Icon from "../../../ui/Icon.svelte";

  let { table, seat }: { table: TableView; seat: number } = $props();
  const { outcome, picks, playerIds, turnEndsAt } = $derived(table);
</script>

{#if outcome?.winnerId === playerIds[seat]}
  <span class="visually-hidden">{t("page.sum15.board.winner")}</span>
{:else if outcome?.how === "draw"}
  <b role="img" aria-label={t("page.sum15.board.drew")}>=</b>
{:else if !outcome && picks.length % 2 === seat}
  {#if turnEndsAt}
    <Clock endsAt={turnEndsAt} compact />
  {:else}
    <span role="img" aria-label={t("page.sum15.board.toPick")}><Icon name="right" /></span>
  {/if}
{/if}
