<script lang="ts">
  import ExcerptHeading from "../../../components/replay/ExcerptHeading.svelte";
  import type { ExcerptProps } from "../../game.ts";
  import Answers from "./Answers.svelte";

  const PROJECTED = 4;

  let { excerpt, name, own = false }: ExcerptProps<"estimate"> = $props();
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

<ExcerptHeading {name} {own} />
<Answers {rows} />
