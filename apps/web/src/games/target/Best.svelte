<!-- @component The viewer's best so far. It keeps its room while there is none. -->
<script lang="ts">
  import type { Way } from "@numberhall/rules/target";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import { scoreOf, wayText } from "./wording.ts";

  let { way, target }: { way?: Way; target: number } = $props();
</script>

<p class="row centred">
  {#if way}
    <span class="muted">{t("page.target.best")}</span>
    {#key wayText(way)}
      <b dir="ltr">{wayText(way)}</b>
      <b class={["tag pop", { hit: way.value === target }]}>
        {#if way.value === target}<Icon name="check" />{/if}
        {scoreOf(target, way)}
      </b>
    {/key}
  {/if}
</p>

<style>
  p {
    align-content: center;
    gap: 0 0.4em;
    min-height: 2.75em;
    font-size: min(1rem, 6vw);
    line-height: 1.25;
  }
  .tag {
    font-size: 0.95em;
    font-weight: 600;
  }
  .hit {
    background: var(--mint);
  }
</style>
