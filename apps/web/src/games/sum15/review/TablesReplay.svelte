<script lang="ts">
  import { boardOf, type TableView } from "@numberhall/rules/sum15";
  import { t } from "../../../app/text.ts";
  import Picker from "../../../components/replay/Picker.svelte";
  import type { ReplayProps } from "../../game.ts";
  import TableReview from "./TableReview.svelte";

  let { round, playerOf, youId }: ReplayProps<"sum15"> = $props();
  let table = $derived(
    round.tables.find(({ playerIds }) => playerIds.includes(youId ?? "")) ?? round.tables[0],
  );
  const nameOf = ({ playerIds: [first, second] }: TableView): string =>
    t("page.sum15.versus", { first: playerOf(first).name, second: playerOf(second).name });
</script>

<section class="card stack">
  <Picker label={t("page.sum15.review.game")} items={round.tables} {nameOf} bind:chosen={table} />
  {#if table}
    {#key table}<TableReview board={boardOf(round)} {table} {playerOf} {youId} fromStart />{/key}
  {/if}
</section>
