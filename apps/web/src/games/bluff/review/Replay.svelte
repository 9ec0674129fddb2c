<script lang="ts">
  import { sentences, t } from "../../../app/text.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import type { ReplayProps } from "../../game.ts";
  import { answerText } from "../wording.ts";
  import Answers from "./Answers.svelte";
  import { checkReveal } from "./fairness.ts";

  let { round, playerOf }: ReplayProps<"bluff"> = $props();
  let step = $state(0);
  const nameOf = (id: string): string => playerOf(id).name;
  const caption = $derived.by(() => {
    const { guesses, secret, lieAt } = round;
    const [guess, keeper] = [guesses[step - 1], nameOf(round.keeperId)];
    const ended = step === guesses.length && secret !== undefined;
    return sentences(
      guess ? answerText(guess, step, nameOf(guess.playerId)) : t("page.bluff.review.opening", { keeper }),
      ended && t("page.bluff.reveal.secret", { secret, keeper, asking: false }),
      ended && !lieAt && t("page.bluff.reveal.honest", { keeper }),
    );
  });
</script>

<section class="card stack">
  <StepControls bind:step last={round.guesses.length} {caption} />
  <Answers reveal={round} {nameOf} upTo={step} />
</section>
<FairnessCheck fairness={checkReveal(round, "recorded")} />
