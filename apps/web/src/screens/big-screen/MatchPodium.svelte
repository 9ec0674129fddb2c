<script lang="ts">
  import { shownName, type Room } from "@numberhall/protocol";
  import { matchLeaders } from "./top-five.ts";
  import Winners from "./Winners.svelte";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room));
  const title = $derived.by(() => {
    const [first, second] = leaders;
    if (!first) return "Nobody scored in this match";
    return second?.place === 1 ? "The match is shared!" : `${shownName(first.player)} wins the match!`;
  });
</script>

<Winners {title} {leaders}>
  {#if level > 0}<p class="muted">{level} more also have {leaders.at(-1)?.detail}.</p>{/if}
</Winners>
