<!-- @component One player's part of a round, once the server has sent it. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { refusalText, t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";
  import Waiting from "../../ui/Waiting.svelte";

  let { review, name }: { review: Promise<Answer<"room:review">>; name: string } = $props();
</script>

{#await review}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{:then answer}
  {#if answer.ok}
    {const coaching = $derived(partsOf(answer.review.game, "review")?.coaching)}
    {#if coaching}<coaching.Excerpt excerpt={answer.review} {name} />{/if}
  {:else}
    <p role="alert">{refusalText(answer.error)}</p>
  {/if}
{/await}
