<!-- @component A range of numbers, with windows on those that are left. -->
<script lang="ts">
  import { formatNumber } from "../app/text.ts";

  interface Props {
    min: number;
    max: number;
    windows: readonly { low: number; high: number }[];
    /** What is left, as it is written over the windows and as it is spoken. */
    text: string;
    label: string;
    guesses: readonly number[];
    hints?: readonly number[];
    /** `doubtful` windows rest on answers that may be lies. After a `clash`, one of them was. */
    look?: "sure" | "doubtful" | "clash";
    /** Whole numbers each take a slot of the line. Decimals are points, and the latest guess is named at its own. */
    decimals?: boolean;
  }

  /** An end's label gives way to a guess that is this near to it, in hundredths of the line. */
  const CROWDED = 20;

  let {
    min,
    max,
    windows,
    text,
    label,
    guesses,
    hints = [],
    look = "sure",
    decimals = false,
  }: Props = $props();
  const slot = $derived(decimals ? 0 : 1);
  const share = (value: number): number => ((value - min) / (max - min + slot)) * 100;
  const middle = $derived(share(((windows[0]?.low ?? min) + (windows.at(-1)?.high ?? max) + slot) / 2));
  const latest = $derived(decimals ? guesses.at(-1) : undefined);
  const at = $derived(latest === undefined ? 50 : share(latest));
</script>

<div class={["line", look]} dir="ltr" role="img" aria-label={label}>
  <b class={{ problem: look === "clash" }} style:left="{middle}%" style:transform="translateX(-{middle}%)">
    <span class="sentence">{text}</span>
  </b>
  <div class="track">
    {#each guesses as value, index (index)}<i style:left="{share(value + slot / 2)}%"></i>{/each}
    {#each hints as value, index (index)}<i class="hint" style:left="{share(value + slot / 2)}%"></i>{/each}
    {#each windows as { low, high }, index (index)}
      <div class="window" style:left="{share(low)}%" style:right="{100 - share(high + slot)}%"></div>
    {/each}
    {#if latest !== undefined}{#key latest}<i class="pin" style:left="{at}%"></i>{/key}{/if}
  </div>
  <div class="inline apart ends muted">
    <span class={{ hidden: at < CROWDED }}>{formatNumber(min)}</span>
    {#if latest !== undefined}
      {#key latest}
        <strong style:left="{at}%" style:translate="-{at < 5 ? 0 : at > 95 ? 100 : 50}%" class="pop">
          {formatNumber(latest)}
        </strong>
      {/key}
    {/if}
    <span class={{ hidden: at > 100 - CROWDED }}>{formatNumber(max)}</span>
  </div>
</div>

<style>
  .line {
    --closing: 0.6s cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  b {
    position: relative;
    display: block;
    width: fit-content;
    font-size: min(1.35em, 9vw);
    line-height: 1.2;
    transition: left var(--closing);
  }
  .track {
    position: relative;
    height: 0.9em;
    margin-block: 0.45rem 0.3rem;
    border-radius: 1rem;
    background: var(--faint);
  }
  .window {
    position: absolute;
    inset-block: -0.25rem;
    min-width: 0.6rem;
    margin-inline: -0.15rem;
    border: var(--border);
    border-radius: 0.5rem;
    background: var(--sun);
    transition: inset var(--closing);
  }
  .clash .window {
    background: var(--coral);
  }
  .doubtful .window {
    border-style: dashed;
    background: var(--grape);
  }
  i {
    position: absolute;
    inset-block: 0;
    width: 0.1875rem;
    border-radius: 1rem;
    background: var(--muted);
    transform: translateX(-50%);
  }
  .hint {
    inset-block: calc(100% + 0.15em) auto;
    width: min(0.7rem, 3.5vw);
    height: min(0.55rem, 2.75vw);
    border-radius: 0;
    background: var(--link);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .pin {
    inset-block: -0.4rem;
    background: var(--text);
  }
  strong {
    position: absolute;
    background: var(--surface);
    color: var(--text);
  }
  .hidden {
    visibility: hidden;
  }
  .ends {
    position: relative;
    font-size: min(0.9em, 6vw);
    line-height: 1.1;
  }
</style>
