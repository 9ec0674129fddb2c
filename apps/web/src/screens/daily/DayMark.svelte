<!-- @component What a day of the calendar holds: its score, on a tile that is whole only if it made the streak. -->
<script lang="ts">
  import type { DailyDay } from "@numberhall/rules";
  import Icon from "../../ui/Icon.svelte";

  let { played, label }: { played: DailyDay | undefined; label?: string } = $props();
</script>

<span class={["cell", played?.played]} aria-hidden="true">
  {#if label}<small>{label}</small>{/if}
  {#if played}<b>
      {#if played.score === undefined}<Icon name="check" />{:else}{played.score}{/if}
    </b>{/if}
</span>

<style>
  span {
    width: 100%;
    height: 100%;
    border: 0.125rem solid transparent;
    border-radius: 0.6rem;
    background: var(--sunken);
    font-size: min(0.95rem, 4.2vw);
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  .whole {
    border-color: var(--edge);
    background: var(--mint);
    box-shadow: 0 0.125rem 0 var(--edge);
    color: var(--ink);
  }
  .part,
  .unranked {
    border: 0.125rem dashed var(--outline);
  }
</style>
