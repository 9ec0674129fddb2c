<!-- @component What a round did for someone in the standings: the places that they climbed or fell, and the points. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import type { Counted } from "./count-up.ts";

  let { row }: { row: Pick<Counted, "climbed" | "gained"> } = $props();
  const { climbed, gained } = $derived(row);
</script>

<span class="inline" dir="ltr">
  {#if climbed !== 0}
    <span
      class={["middle pop", { tag: climbed > 0 }]}
      role="img"
      aria-label={t("page.match.moved", { up: climbed > 0, places: Math.abs(climbed) })}
    >
      <Icon name={climbed > 0 ? "up" : "down"} />{Math.abs(climbed)}
    </span>
  {/if}
  {#if gained}<span>{t("page.match.gained", { gained })}</span>{/if}
</span>

<style>
  span {
    flex: none;
    gap: 0.1em;
    font-weight: 600;
    white-space: nowrap;
  }
  .inline {
    gap: 0.5em;
  }
  .tag {
    display: flex;
    padding-inline: 0.2em 0.45em;
    border: var(--border);
    background: var(--mint);
    font-size: 1em;
    line-height: 1;
  }
</style>
