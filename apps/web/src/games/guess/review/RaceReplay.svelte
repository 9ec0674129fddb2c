<script lang="ts">
  import { judgeGuesses } from "@numberhall/rules/guess";
  import { sentences, t } from "../../../app/text.ts";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Subject from "../../../components/replay/Subject.svelte";
  import type { ReplayProps } from "../../game.ts";
  import { checkReplay } from "../commitments.ts";
  import { feedbackText } from "../wording.ts";
  import FairnessCheck from "./FairnessCheck.svelte";
  import GuessReview from "./GuessReview.svelte";
  import RoomReview from "./RoomReview.svelte";

  let { round: race, playerOf, youId }: ReplayProps<"guess"> = $props();
  const { settings } = $derived(race);
  const racers = $derived(
    [...race.racers].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0),
  );
  const names = $derived(
    racers.map(({ playerId, place }) =>
      t("page.guess.replay.racer", {
        place: place ?? 0,
        name: playerOf(playerId).name,
        you: playerId === youId,
      }),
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
    const missed = step === racer.guesses.length && !racer.place;
    const { min, max, maxAttempts } = settings;
    return sentences(
      guess ? feedbackText(guess) : t("page.guess.replay.task", { min, max, maxAttempts }),
      missed && t("page.guess.outcome.secret", { secret: racer.secret }),
    );
  });

  function follow(chosen: number): void {
    index = chosen;
    step = 0;
  }
</script>

{#if racer}
  <section class="card stack">
    <h2 class="visually-hidden">{t("page.guess.replay.title")}</h2>
    <Subject label={t("page.guess.replay.player")} {names} bind:index={() => index, follow} />
    <StepControls bind:step last={racer.guesses.length} {caption} />
    <GuessReview
      puzzle={settings}
      secret={racer.secret}
      values={racer.guesses}
      name={racer.playerId === youId ? undefined : playerOf(racer.playerId).name}
      upTo={step}
    />
  </section>
  <FairnessCheck fairness={checkReplay(race, racer)} />
{/if}
{#if racers.length > 1}<section class="card"><RoomReview {race} /></section>{/if}
