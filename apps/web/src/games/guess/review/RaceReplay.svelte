<script lang="ts">
  import { answersTo, puzzlesOf, type ReplayedRacer } from "@numberhall/rules/guess";
  import { formatNumber, sentences, t } from "../../../app/text.ts";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Picker from "../../../components/replay/Picker.svelte";
  import type { ReplayProps } from "../../game.ts";
  import { checkReplay } from "./fairness.ts";
  import { feedbackText, goalText, placesText } from "../wording.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import GuessReview from "./GuessReview.svelte";
  import RoomReview from "./RoomReview.svelte";

  let { round: race, playerOf, youId }: ReplayProps<"guess"> = $props();
  const { settings } = $derived(race);
  const racers = $derived(
    [...race.racers].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0),
  );
  const nameOf = ({ playerId, place = 0 }: ReplayedRacer): string =>
    t("page.guess.replay.racer", { place, name: playerOf(playerId).name, you: playerId === youId });
  let racer = $derived(racers.find(({ playerId }) => playerId === youId) ?? racers[0]);
  let step = $state(0);

  const played = $derived(racer ? puzzlesOf(settings, racer) : []);
  /** Each guess, with the secret if that was the last guess at it and missed. */
  const answers = $derived(
    played.flatMap(({ puzzle, hidden, values }) =>
      answersTo(puzzle, hidden, values).map((guess) => ({
        guess,
        missed: guess.attempt === values.length && guess.feedback !== "correct" ? hidden.value : undefined,
      })),
    ),
  );

  const caption = $derived.by(() => {
    const { guess, missed = answers.length === 0 ? racer?.secret : undefined } = { ...answers[step - 1] };
    const { min, max, maxAttempts, variant = "plain" } = settings;
    const task =
      variant === "plain" ? t("page.guess.replay.task", { min, max, maxAttempts }) : goalText(settings);
    return sentences(
      guess ? feedbackText(guess) : sentences(task, placesText(settings)),
      missed !== undefined && t("page.guess.outcome.secret", { secret: formatNumber(missed) }),
    );
  });

  function follow(chosen: ReplayedRacer | undefined): void {
    racer = chosen;
    step = 0;
  }
</script>

{#if racer}
  <section class="card stack">
    <h2 class="visually-hidden">{t("page.guess.replay.title")}</h2>
    <Picker label={t("page.guess.replay.player")} items={racers} {nameOf} bind:chosen={() => racer, follow} />
    <StepControls bind:step last={answers.length} {caption} />
    <GuessReview
      {played}
      name={racer.playerId === youId ? undefined : playerOf(racer.playerId).name}
      upTo={step}
    />
  </section>
  <FairnessCheck fairness={checkReplay(race, racer)} />
{/if}
{#if racers.length > 1}<section class="card"><RoomReview {race} /></section>{/if}
