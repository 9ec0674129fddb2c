<!-- @component A topic's sign on a tile, for a child who finds it sooner than the word. -->
<script lang="ts">
  import { TOPICS, type Topic } from "@numberhall/rules";
  import { decimalText } from "../app/text.ts";
  import Tile from "../ui/Tile.svelte";
  import { toneAt } from "../ui/tones.ts";

  let { topic }: { topic: Topic } = $props();
  const signs: Record<Topic, string> = $derived({
    "place-value": "123",
    operations: "+ ×",
    factors: "÷",
    fractions: "½",
    decimals: decimalText(0.5),
    negatives: "−3",
    reasoning: "?",
  });
  const index = $derived(TOPICS.indexOf(topic));
</script>

<span aria-hidden="true"><Tile tone={toneAt(index)} tilt={index % 2 ? 4 : -4}>{signs[topic]}</Tile></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    width: 2.2em;
    font-size: min(1em, 7vw);
  }
</style>
