<!-- @component A bar chart of counts. Its height is `--spread-height`. -->
<script lang="ts">
  import { formatNumber } from "../app/text.ts";
  import type { Tone } from "./tones.ts";

  interface Props {
    /** Says all that the chart shows. */
    label: string;
    /** A `flag` stands over its bar in place of the count. */
    bars: readonly { name: string; count: number; tone?: Tone; flag?: string }[];
  }

  let { label, bars }: Props = $props();
  const most = $derived(Math.max(1, ...bars.map(({ count }) => count)));
</script>

<div class="bars" dir="ltr" role="img" aria-label={label}>
  {#each bars as { name, count, tone, flag }, index (index)}
    <div style:flex-grow={Math.max(1, name.length / 3)}>
      {#if count > 0}
        <b>{flag ?? formatNumber(count)}</b>
        <i style:background={tone && `var(--${tone})`} style:--share={count / most}></i>
      {/if}
      <small>{name}</small>
    </div>
  {/each}
</div>

<style>
  .bars {
    display: flex;
    height: var(--spread-height, 8rem);
    line-height: 1.25;
    text-align: center;
    font-size: min(1em, 5.4vw);
  }
  .bars div {
    display: flex;
    flex: 1 1 auto;
    width: 0;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
  }
  i {
    flex: none;
    height: calc((100% - 2.75em) * var(--share));
    min-height: 0.3rem;
    margin-inline: 10%;
    border: var(--border);
    border-bottom: 0;
    border-radius: 0.5rem 0.5rem 0 0;
    background: var(--faint);
    transform-origin: bottom;
    animation: grow 0.6s ease-out;
  }
  b,
  small {
    display: flex;
    justify-content: center;
  }
  small {
    min-height: 1.4em;
    padding-inline: 0.15em;
    white-space: nowrap;
    border-top: 0.125rem solid var(--outline);
    font-size: 0.85em;
    font-weight: 500;
  }
  @keyframes grow {
    from {
      scale: 1 0;
    }
  }
</style>
