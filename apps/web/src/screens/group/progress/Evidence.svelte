<!-- @component The answers that show a misconception. -->
<script lang="ts">
  import type { LineAnswer } from "@numberhall/rules";
  import Misplaced from "./Misplaced.svelte";

  let { answers }: { answers: readonly LineAnswer[] } = $props();
</script>

<ul class="bare stack tighter">
  {#each answers as answer, index (index)}<li><Misplaced {answer} /></li>{/each}
</ul>
