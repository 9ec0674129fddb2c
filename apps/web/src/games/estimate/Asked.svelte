<!-- @component The question, with whom it is about. Without `youId` it says only what everyone may know. -->
<script lang="ts">
  import type { Question } from "@numberhall/rules/estimate";
  import { shownName } from "../../app/names.ts";
  import { spokenText } from "../../app/numbers.ts";
  import { sentences, t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Expression from "../../ui/Expression.svelte";
  import { endsOf, questionText } from "./wording.ts";

  let { room, round, question, youId }: InRound<"estimate"> & { question: Question; youId?: string } =
    $props();
  const { kind, subjectId } = $derived(question);
  const subject = $derived(subjectId === undefined ? undefined : playerIn(room, subjectId));
  const name = $derived(subject ? shownName(subject) : "");
  const you = $derived(youId !== undefined && subjectId === youId);
  const lead = $derived.by(() => {
    if (kind === "friend") return t("page.estimate.ask.friend", { name, you });
    if (kind !== "scale") return "";
    return round.stage === "clue"
      ? t("page.estimate.clue.thinking", { name, you })
      : t("page.estimate.clue.from", { name, you });
  });
  const text = $derived.by(() => {
    if (kind !== "scale" || round.stage === "clue") return questionText(question);
    return round.clue === undefined
      ? t("page.estimate.clue.aloud")
      : t("page.estimate.clue.quoted", { clue: round.clue });
  });
  const [low, high] = $derived(endsOf(question));
</script>

<div class={["asked middle", { long: text.length > 70 }]}>
  {#if subject}<span class="star pop"><Avatar player={subject} /></span>{/if}
  {#key text}
    <h1 class={["pop", { bubble: subject }]}>
      {#if lead}<small class="block">{lead}</small>{/if}
      {#if kind === "line"}
        <Sentence key="page.estimate.ask.line">
          {#snippet expression()}<b class="callout">
              <Expression expression={question.expression ?? ""} />
            </b>{/snippet}
        </Sentence>
      {:else if kind === "own"}<bdi>{text}</bdi>{:else}{text}{/if}
    </h1>
  {/key}
</div>
{#if round.stage !== "reveal" && round.stage !== "betting" && text !== "…" && low !== "…"}
  <Spoken
    text={sentences(
      round.isReplacement && t("page.estimate.replaced"),
      lead,
      kind === "line" ? spokenText(text) : text,
      round.stage !== "clue" && t("page.estimate.marker.ends", { low, high }),
    )}
    sound="turn"
  />
{/if}

<style>
  .asked {
    gap: 0.45em;
    font-size: min(var(--question-size, 1.4em), 8vw);
  }
  .long {
    font-size: min(0.82 * var(--question-size, 1.4em), 7vw);
  }
  .star {
    font-size: min(1.6em, 9vw);
    line-height: 1;
  }
  h1 {
    min-width: 0;
    font-size: 1em;
    text-align: center;
  }
  .bubble {
    padding: 0.25em 0.6em 0.35em;
    border-radius: 0.7em;
    border-end-start-radius: 0.1em;
    background: var(--sunken);
    font-size: var(--bubble-size, 0.86em);
    text-align: start;
    text-wrap: pretty;
  }
  small {
    margin-bottom: 0.15em;
    color: var(--link);
    font-size: max(0.72em, min(0.8rem, 4vw));
  }
  b {
    display: inline-flex;
    margin: 0.1em;
    padding: 0.1em 0.35em;
    border-radius: 0.36em;
    background: var(--sun);
    box-shadow: 0 0.1em 0 var(--edge);
    font-size: min(1.5em, 9vw);
    vertical-align: middle;
  }
</style>
