<!-- @component Two steps for each question: its markers, and then its truth. -->
<script lang="ts">
  import { sentences, t } from "../../../app/text.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Spoken from "../../../ui/Spoken.svelte";
  import type { ReplayProps } from "../../game.ts";
  import Calls from "../Calls.svelte";
  import { callsOf } from "../calls.ts";
  import Pins from "../Pins.svelte";
  import { pinsOf } from "../pins.ts";
  import Truth from "../Truth.svelte";
  import { questionText, truthText } from "../wording.ts";
  import { checkTruths } from "./fairness.ts";

  let { round, playerOf, youId }: ReplayProps<"estimate"> = $props();
  let step = $state(0);
  const { reveals, company } = $derived(round);
  const index = $derived(Math.floor(step / 2));
  const reveal = $derived(reveals[index]);
  const isOut = $derived(step % 2 === 1);
  const caption = $derived.by(() => {
    if (!reveal) return t("page.estimate.review.empty");
    const { kind, subjectId } = reveal.question;
    const name = subjectId === undefined ? t("page.players.stranger") : playerOf(subjectId).name;
    return sentences(
      kind === "friend" && t("page.estimate.ask.friend", { name, you: false }),
      kind === "scale" && t("page.estimate.clue.from", { name, you: false }),
      questionText(reveal.question),
    );
  });
</script>

<section class="card stack tight">
  <StepControls bind:step last={2 * reveals.length - 1} {caption} />
  {#if reveal}
    {#key index}
      <Pins
        question={reveal.question}
        pins={pinsOf(reveal, company, isOut, youId)}
        {playerOf}
        {youId}
        hasNames={company !== "pupils"}
        guided={isOut}
      >
        {#if isOut}<Truth {reveal} />{/if}
      </Pins>
      {const calls = $derived(
        callsOf(reveal, company, round.number * reveals.length + reveal.question.number),
      )}
      <Calls {calls} shown={isOut ? calls.length : 0} {playerOf} />
      <Spoken text={isOut ? truthText(reveal) : null} />
    {/key}
  {/if}
</section>
<FairnessCheck fairness={checkTruths(round, ({ commitment }) => ({ commitment, verdict: "recorded" }))} />

<style>
  section {
    --headroom: 2.7em;
  }
</style>
