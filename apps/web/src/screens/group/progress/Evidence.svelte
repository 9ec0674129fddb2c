<!-- @component The answers that show a misconception, as the game that they were given in draws them. -->
<script lang="ts">
  import type { LineAnswer } from "@numberhall/rules";
  import { coachingOf } from "../../../games/registry.ts";

  let { answers }: { answers: readonly LineAnswer[] } = $props();
  const Answer = coachingOf().find((each) => each.Answer)?.Answer;
</script>

<ul class="bare stack tighter">
  {#each answers as answer, index (index)}<li>
      {#if Answer}<Answer {answer} />{/if}
    </li>{/each}
</ul>
