<script lang="ts">
  import { counted, formatNumber, judgeGuesses } from "@numberhall/rules";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Subject from "../../../components/replay/Subject.svelte";
  import type { ReplayProps } from "../../game.ts";
  import { feedbackText, rangeText } from "../wording.ts";
  import GuessReview from "./GuessReview.svelte";
  import RoomReview from "./RoomReview.svelte";

  let { round: race, playerOf, youId }: ReplayProps<"guess"> = $props();
  const { settings } = $derived(race);
  const racers = $derived(
    [...race.racers].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0),
  );
  const names = $derived(
    racers.map(
      ({ playerId, place }) =>
        `${place ? `${place}. ` : ""}${playerOf(playerId).name}${playerId === youId ? " (you)" : ""}`,
    ),
  );
  let index = $derived(
    Math.max(
      0,
      racers.findIndex(({ playerId }) => playerId === youId),
    ),
  );
  const racer = $derived(racers[index]);
  let step = $state(0);

  const caption = $derived.by(() => {
    if (!racer) return "";
    const guess = judgeGuesses(settings.hints, racer.secret, racer.guesses)[step - 1];
    const reveal =
      step === racer.guesses.length && !racer.place ? ` The secret was ${formatNumber(racer.secret)}.` : "";
    if (guess) return feedbackText(guess) + reveal;
    return `A number from ${rangeText(settings.min, settings.max)}, in ${counted(settings.maxAttempts, "attempt")}.${reveal}`;
  });

  function follow(chosen: number): void {
    index = chosen;
    step = 0;
  }
</script>

{#if racer}
  <section class="card stack">
    <h2 class="visually-hidden">Guess by guess</h2>
    <Subject label="Player" {names} bind:index={() => index, follow} />
    <StepControls bind:step last={racer.guesses.length} {caption} />
    <GuessReview
      puzzle={settings}
      secret={racer.secret}
      values={racer.guesses}
      name={racer.playerId === youId ? undefined : playerOf(racer.playerId).name}
      upTo={step}
    />
  </section>
{/if}
{#if racers.length > 1}<section class="card"><RoomReview {race} /></section>{/if}
