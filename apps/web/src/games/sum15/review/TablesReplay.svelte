<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Subject from "../../../components/replay/Subject.svelte";
  import type { ReplayProps } from "../../game.ts";
  import TableReview from "./TableReview.svelte";

  let { round, playerOf, youId }: ReplayProps<"sum15"> = $props();
  const names = $derived(
    round.tables.map(({ playerIds: [first, second] }) =>
      t("page.sum15.versus", { first: playerOf(first).name, second: playerOf(second).name }),
    ),
  );
  let index = $derived(
    Math.max(
      0,
      round.tables.findIndex(({ playerIds }) => playerIds.includes(youId ?? "")),
    ),
  );
  const table = $derived(round.tables[index]);
</script>

<section class="card stack">
  <Subject label={t("page.sum15.review.game")} {names} bind:index />
  {#if table}
    {#key table}<TableReview board={round.dealt ?? round.rule} {table} {playerOf} {youId} fromStart />{/key}
  {/if}
</section>
