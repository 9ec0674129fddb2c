<!-- @component How many wins took 1, 2, 3… attempts. Its height is `--spread-height`. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Bars from "../../ui/Bars.svelte";
  import type { Tone } from "../../ui/tones.ts";

  const MOST_BARS = 12;
  const TONES: Record<string, Tone> = { won: "mint", missed: "coral", clock: "sun" };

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

<Bars
  label={t("page.guess.spread.label", { title: label, count: spoken.length, bars: spoken })}
  bars={bars.map((bar) => ({ ...bar, tone: TONES[bar.kind] }))}
/>
