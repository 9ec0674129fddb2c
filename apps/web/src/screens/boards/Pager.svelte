<script lang="ts">
  import type { AnyBoardPage } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { PAGE_ROWS, type PageChoice } from "./address.ts";

  interface Props {
    page: AnyBoardPage;
    aroundMe: boolean;
    turnTo: (page: PageChoice) => void;
  }

  let { page, aroundMe, turnTo }: Props = $props();
  const { offset, total, rows } = $derived(page);
  const end = $derived(offset + rows.length);
  const found = $derived(rows.some(({ playerId }) => playerId === session.playerId));
  // "Around me" starts between pages, and neither step may skip a row.
  const previous = $derived(Math.ceil(Math.min(offset, total) / PAGE_ROWS));
  const next = $derived(Math.floor(end / PAGE_ROWS) + 1);
</script>

<nav class="row centred" aria-label={t("page.boards.pages")}>
  {#if total > rows.length}
    <Button
      size="small"
      icon="left"
      aria-label={t("page.boards.previous")}
      aria-disabled={offset === 0}
      onclick={() => offset > 0 && turnTo(previous)}
    />
  {/if}
  <span role="status">
    {rows.length > 0
      ? t("page.boards.rows", { first: offset + 1, last: end, total })
      : t("page.boards.pastTheEnd", { total })}
  </span>
  {#if total > rows.length}
    <Button
      size="small"
      icon="right"
      aria-label={t("page.boards.next")}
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
    {t("page.boards.aroundMe")}
  </Button>
</nav>
{#if aroundMe && !found}<p class="centred" role="status">
    {t("page.boards.notOnBoard")}
  </p>{/if}

<style>
  /* Not `disabled`, which would drop the keyboard's focus on reaching the last page. */
  nav :global([aria-disabled="true"]) {
    opacity: 0.4;
    cursor: not-allowed;
  }
</style>
