<!-- @component A level on a tile whose sign, edge and colour give the verdict. Its words are always beside it or in a label. -->
<script lang="ts">
  import { formatNumber } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import type { IconName } from "../../../ui/icons.ts";
  import type { Verdict } from "./topics.ts";

  const SIGNS: Partial<Record<Verdict, IconName>> = {
    secure: "check",
    help: "flag",
    mixup: "swap",
    unsure: "help",
  };

  let { verdict, level }: { verdict: Verdict; level?: number } = $props();
  const sign = $derived(SIGNS[verdict]);
</script>

<span class={["middle", verdict]} aria-hidden="true">
  {#if level}{formatNumber(level)}{:else if verdict === "none"}–{/if}
  {#if sign}<small><Icon name={sign} /></small>{/if}
</span>

<style>
  span {
    gap: 0.05em;
    min-width: var(--least, 2.6em);
    height: 1.9em;
    border: 0.125rem solid transparent;
    border-radius: 0.5em;
    font-weight: 600;
    line-height: 1;
  }
  small {
    display: flex;
    font-size: 0.72em;
  }
  /* What goes well is paler, so that the eye goes to the rest. */
  .secure {
    background: light-dark(#b9f2d8, #17614c);
    color: var(--text);
  }
  .practising {
    background: light-dark(#dcefff, #3c4a8f);
    color: var(--text);
  }
  .help,
  .mixup {
    border-color: var(--edge);
    background: var(--coral);
    color: var(--ink);
  }
  .mixup {
    background: var(--sun);
  }
  .unsure {
    border: 0.0625rem dashed var(--muted);
  }
  .unsure,
  .none {
    color: var(--muted);
    font-weight: 400;
  }
</style>
