<!-- @component The one player's round that the host has chosen to talk about. It carries no name. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { partsOf } from "../../games/registry.ts";

  let { excerpt }: { excerpt: NonNullable<Room["projected"]> } = $props();
  const coaching = $derived(partsOf(excerpt.game, "review")?.coaching);
</script>

<section class="card stack">
  {#if coaching}<coaching.Excerpt {excerpt} />{/if}
</section>

<style>
  section {
    --gap: 0.5rem;
    flex: 1;
    align-content: safe center;
    padding-block: 0.6rem;
    overflow: auto;
  }
</style>
