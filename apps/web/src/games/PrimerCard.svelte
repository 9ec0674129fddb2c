<script lang="ts">
  import { t } from "../app/text.ts";
  import Lesson from "../ui/Lesson.svelte";
  import type { Primer } from "./game.ts";

  let { primer }: { primer: Primer | undefined } = $props();
</script>

{#if primer}
  <div>
    <Lesson title={t(primer.title)} tone="grape" picture={t(primer.picture)}>{t(primer.text)}</Lesson>
  </div>
{/if}

<style>
  div {
    display: grid;
    align-content: center;
    width: 100%;
    max-width: 30em;
    margin-inline: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: start;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
