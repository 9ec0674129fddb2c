<!-- @component A question with its answer and its line, to be read. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Tile from "../../../ui/Tile.svelte";
  import type { Line } from "./ends.ts";
  import type { Quantity } from "./numbers.ts";
  import { quantityText } from "./wording.ts";

  let { number, text, answer, line }: { number: number; text: string; answer?: Quantity; line?: Line } =
    $props();
  const endText = (value: number): string => quantityText({ value, unit: "" });
</script>

<span class="question" translate="no">
  <Tile tone="grape">{number}</Tile>
  <span>
    <bdi class="text">{text}</bdi>
    <span class="row">
      {#if answer}<b dir="ltr">{quantityText(answer)}</b>{/if}
      {#if line}<small class="muted">
          {t("page.sets.line", { min: endText(line.min), max: endText(line.max) })}
        </small>{/if}
    </span>
  </span>
</span>

<style>
  .question {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: min(0.6rem, 3vw);
    overflow-wrap: anywhere;
  }
  .row {
    align-items: baseline;
    row-gap: 0;
  }
</style>
