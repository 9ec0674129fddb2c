<!-- @component How many wins took 1, 2, 3… attempts. Its height is `--spread-height`. -->
<script lang="ts">
  import { formatNumber, t } from "../../app/text.ts";

  const MOST_BARS = 10;

  interface Props {
    label: string;
    /** The first is the number of wins in one attempt. */
    counts: readonly number[];
    maxAttempts: number;
    /** Those who did not find it, by why. */
    others?: Record<"missed" | "clock" | "stopped", number>;
  }

  let { label, counts, maxAttempts, others }: Props = $props();
  const bars = $derived.by(() => {
    const span = Math.max(counts.length, Math.min(maxAttempts, MOST_BARS));
    const width = Math.ceil(span / MOST_BARS);
    const won = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
      const [from, to] = [index * width, Math.min(span, (index + 1) * width)];
      const count = counts.slice(from, to).reduce((sum, each) => sum + each, 0);
      return { name: to === from + 1 ? `${to}` : `${from + 1}–${to}`, count, kind: "won" };
    });
    const rest = Object.entries(others ?? {})
      .filter(([kind, count]) => kind === "missed" || count > 0)
      .map(([kind, count]) => ({ name: t("page.guess.spread.other", { kind }), count, kind }));
    return [...won, ...rest];
  });
  const most = $derived(Math.max(1, ...bars.map(({ count }) => count)));
  const spoken = $derived(
    bars
      .filter(({ count }) => count > 0)
      .map(({ name, count, kind }) =>
        kind === "won"
          ? t("page.guess.spread.won", { count, attempts: name })
          : t("page.guess.spread.others", { count, kind }),
      ),
  );
</script>

<div
  class="spread"
  role="img"
  aria-label={t("page.guess.spread.label", { title: label, count: spoken.length, bars: spoken })}
>
  {#each bars as { name, count, kind } (name)}
    <div>
      {#if count > 0}
        <b>{formatNumber(count)}</b>
        <i class={kind} style:--share={count / most}></i>
      {/if}
      <small>{name}</small>
    </div>
  {/each}
</div>

<style>
  .spread {
    display: flex;
    height: var(--spread-height, 8rem);
    line-height: 1.25;
    text-align: center;
  }
  .spread div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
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
  .won {
    background: var(--mint);
  }
  .missed {
    background: var(--coral);
  }
  .clock {
    background: var(--sun);
  }
  small {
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
