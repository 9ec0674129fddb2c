<script lang="ts">
  import { t } from "../../app/text.ts";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { RoundProps } from "../game.ts";
  import Axis from "./Axis.svelte";
  import Clue from "./Clue.svelte";
  import Outcome from "./Outcome.svelte";
  import Placing from "./Placing.svelte";
  import Results from "./Results.svelte";
  import Show from "./Show.svelte";

  let { room, round, bar, next, aside }: RoundProps<"estimate"> = $props();
  const { question, stage, role, sitsOut } = $derived(round);
  const youId = $derived(room.you.id);
  /** Why the viewer has no marker to place, if they have none. */
  const idle = $derived.by(() => {
    if (role !== "player" && role !== "subject") return role;
    return sitsOut ? "sitsOut" : stage === "clue" && "clue";
  });
  const isLocked = $derived(round.placed !== undefined && stage !== "reveal" && stage !== "betting");

  // The last question may have been scrolled to its end.
  const number = $derived(question?.number);
  $effect(() => {
    if (number) scrollTo(0, 0);
  });
</script>

{#snippet status()}
  {t("page.estimate.progress", {
    number: round.reveals.length + (stage === "reveal" ? 0 : 1),
    questions: round.questions,
  })}
{/snippet}

{#if question}
  <div class="stack narrow" style:--width="46rem">
    {@render bar({ status, isUntimed: stage === "looking" || stage === "reveal" })}
    {#key number}
      <section
        class={["card show", { spotlit: stage === "reveal" || stage === "betting" }]}
        aria-label={t("page.estimate.title")}
      >
        <Show {room} {round} {question} {youId}>
          {#snippet controls()}
            {#if role === "subject" && question.kind === "scale"}
              <Clue {room} {round} {question} />
            {:else if idle}
              <div class="idle"><Axis {question} /></div>
              <Waiting>{t("page.estimate.idle", { why: idle })}</Waiting>
              <Spoken text={sitsOut && t("page.estimate.idle", { why: idle })} />
            {:else}
              <Placing {room} {round} {question} />
            {/if}
          {/snippet}
          {#snippet outcome(isOut)}
            {const reveal = $derived(round.reveals.at(-1))}
            {#if reveal}<Outcome {room} {round} {reveal} {isOut} />{/if}
          {/snippet}
        </Show>
        <Spoken text={isLocked ? t("page.estimate.marker.locked") : null} sound="lock" />
      </section>
    {/key}
    {@render aside()}
  </div>
{:else}
  <div class="columns">
    <Results {room} {round}>{@render next()}</Results>
    <div class="stack">{@render aside()}</div>
  </div>
{/if}

<style>
  .show {
    --calls-size: 0.9em;
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    padding: 0.7rem min(0.7rem, 3vw);
  }
  .idle {
    padding-top: 2rem;
  }
</style>
