<script lang="ts">
  import type { AnyBoardPage } from "@numberhall/protocol";
  import { formatNumber } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import { PAGE_ROWS, type Choices } from "./choices.ts";

  interface Props {
    page: AnyBoardPage;
    aroundMe: boolean;
    turnTo: (page: Choices["page"]) => void;
  }

  let { page, aroundMe, turnTo }: Props = $props();
  const { offset, total, rows } = $derived(page);
  const end = $derived(offset + rows.length);
  const found = $derived(rows.some(({ playerId }) => playerId === session.playerId));
  // "Around me" starts between pages, and neither step may skip a row.
  const previous = $derived(Math.ceil(Math.min(offset, total) / PAGE_ROWS));
  const next = $derived(Math.floor(end / PAGE_ROWS) + 1);
</script>

<nav class="row centred" aria-label="Pages">
  {#if total > rows.length}
    <Button
      size="small"
      icon="left"
      aria-label="Previous page"
      aria-disabled={offset === 0}
      onclick={() => offset > 0 && turnTo(previous)}
    />
  {/if}
  <span role="status">
    {rows.length > 0 ? `${formatNumber(offset + 1)}–${formatNumber(end)}` : "Past the end"} of {formatNumber(
      total,
    )}
  </span>
  {#if total > rows.length}
    <Button
      size="small"
      icon="right"
      aria-label="Next page"
      aria-disabled={end >= total}
      onclick={() => end < total && turnTo(next)}
    />
  {/if}
  <Button
    size="small"
    icon="person"
    tone={aroundMe ? "grape" : "plain"}
    aria-pressed={aroundMe}
    onclick={() => turnTo(aroundMe ? 1 : "me")}
  >
    Around me
  </Button>
</nav>
{#if aroundMe && !found}<p class="centred" role="status">
    You are not on this board yet, so here is its top.
  </p>{/if}

<style>
  /* Not `disabled`, which would drop the keyboard's focus on reaching the last page. */
  nav :global([aria-disabled="true"]) {
    opacity: 0.4;
    cursor: not-allowed;
  }
</style>
