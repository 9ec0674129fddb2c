<!-- @component The number to make, sized by the font around it. -->
<script lang="ts">
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";

  let { value }: { value: number } = $props();
</script>

<span class="goal middle">
  <Sentence key="page.target.make">
    {#snippet target()}<span class="target middle"><Tile tilt={-3}>{value}</Tile></span>{/snippet}
  </Sentence>
</span>

<style>
  .goal {
    flex-wrap: wrap;
    gap: 0.35em;
    padding-bottom: 0.2em;
    font-size: min(var(--goal-size, 1.15em), 7vw);
    font-weight: 600;
  }
  .target {
    font-size: 1.8em;
  }
</style>
