<script lang="ts">
  import type { TablesReplay } from "@numberhall/rules";
  import type { ComponentProps } from "svelte";
  import Subject from "../../../screens/replay/Subject.svelte";
  import TableReview from "./TableReview.svelte";

  interface Props extends Pick<ComponentProps<typeof TableReview>, "playerOf" | "youId"> {
    round: TablesReplay;
  }

  let { round, playerOf, youId }: Props = $props();
  const names = $derived(
    round.tables.map(({ playerIds }) => playerIds.map((id) => playerOf(id).name).join(" v ")),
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
  <Subject label="Game" {names} bind:index />
  {#if table}
    {#key table}<TableReview rule={round.rule} {table} {playerOf} {youId} fromStart />{/key}
  {/if}
</section>
