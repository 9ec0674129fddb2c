<!-- @component One player's part of a round, once the server has sent it. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { partsOf } from "../../games/registry.ts";
  import Pending from "../../ui/Pending.svelte";

  let { review, name }: { review: Promise<Answer<"room:review">>; name: string } = $props();
</script>

{#await review}
  <Pending />
{:then answer}
  {#if answer.ok}
    {const coaching = $derived(partsOf(answer.review.game, "review")?.coaching)}
    {#if coaching}<coaching.Excerpt excerpt={answer.review} {name} />{/if}
  {:else}
    <Pending {answer} />
  {/if}
{/await}
