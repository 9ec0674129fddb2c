<script lang="ts">
  import type { EstimateReplay } from "@numberhall/rules/estimate";
  import { t } from "../../../app/text.ts";
  import Answers from "./Answers.svelte";

  const PROJECTED = 4;

  let { excerpt, name, own = false }: { excerpt: EstimateReplay; name?: string; own?: boolean } = $props();
  const isProjected = $derived(!own && name === undefined);
  const rows = $derived.by(() => {
    const all = excerpt.reveals.map((reveal) => {
      return { reveal: { ...reveal, others: [] }, mark: reveal.answers[0] ?? reveal.unplaced[0] };
    });
    if (!isProjected) return all;
    // A question that was about the pupil, or that they sat out, would show the class who it is.
    const answered = all.filter(({ mark }) => mark?.value !== undefined);
    const weakest = [...answered]
      .sort((a, b) => (a.mark?.accuracy ?? 0) - (b.mark?.accuracy ?? 0))
      .slice(0, PROJECTED);
    return answered.filter((row) => weakest.includes(row));
  });
</script>

{#if !own}<h2><bdi translate="no">{name ?? t("page.guess.review.someone")}</bdi></h2>{/if}
<Answers {rows} />
