<!-- @component Different answers in large writing, each with how many gave it. -->
<script lang="ts" generics="Row extends { count: number }">
  import type { Snippet } from "svelte";
  import { t } from "../app/text.ts";

  interface Props {
    rows: readonly Row[];
    /** The least width of a row, in em. */
    width: number;
    children: Snippet<[Row]>;
  }

  let { rows, width, children }: Props = $props();
</script>

<ul class="bare" style:--width="{width}em">
  {#each rows as row, index (index)}
    <li class="inline apart pop" style:animation-delay="{index * 80}ms">
      <span class="answer">{@render children(row)}</span>
      {#if row.count > 0}<small>{t("page.slides.times", { count: row.count })}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--width)), 1fr));
    gap: 0.4em;
  }
  li {
    padding: 0.35em 0.6em;
    border-radius: 0.6em;
    background: var(--sunken);
    line-height: 1.2;
    text-align: start;
  }
  .answer {
    min-width: 0;
    font-size: 1.15em;
    font-weight: 600;
  }
  small {
    color: var(--muted);
    font-size: 0.75em;
    white-space: nowrap;
  }
</style>
