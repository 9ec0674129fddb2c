<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { attemptMessage, feedbackMessage, hintMessage } from "@numberhall/rules/guess";
  import { formatNumber, sentences, t } from "../../app/text.ts";
  import RoundTools from "../../components/RoundTools.svelte";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import GuessForm from "./GuessForm.svelte";
  import GuessTrail from "./GuessTrail.svelte";
  import NumberLine from "./NumberLine.svelte";
  import RivalStrip from "./RivalStrip.svelte";
  import { FEEDBACK_LOOK, feedbackText } from "./wording.ts";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();
  const last = $derived(round.guesses.at(-1));
  const used = $derived(round.guesses.length);
  const hint = $derived(round.guesses.findLast((guess) => guess.hint));
  const attempt = $derived(t(attemptMessage(used, round.maxAttempts)));
  const task = $derived(t("page.guess.task", { allowed: round.allowed, min: round.min, max: round.max }));
  const intro = $derived(room.match.introMessage && t(room.match.introMessage));
</script>

<div class="stack race">
  <header>
    <h1>{attempt}</h1>
    <RivalStrip {room} {round} />
    <Clock endsAt={round.endsAt} />
  </header>
  <section class="card stack" aria-label={t("page.guess.yourRace")}>
    {#key used}
      <p class={["verdict", "pop", { task: !last }]}>
        {#if last}
          {const { tone, icon } = $derived(FEEDBACK_LOOK[last.feedback])}
          <Tile {tone} tilt={-4}>{formatNumber(last.value)}</Tile>
          <span>{t(feedbackMessage(last.feedback))} <Icon name={icon} /></span>
        {:else}
          {task}
        {/if}
      </p>
    {/key}
    <NumberLine {round} />
    {#if hint?.hint}
      <p class="hint tall">
        <Icon name="bulb" /> <b>{t("page.guess.hintAfter", { value: hint.value })}</b>
        {t(hintMessage(hint.hint))}
      </p>
    {:else if round.hints !== "none"}
      <p class="hint tall promised">
        {intro ?? t("page.guess.hintPromised")}
      </p>
    {:else if intro}
      <p class="hint">{intro}</p>
    {/if}
  </section>
  <GuessForm negatives={round.min < 0} />
</div>
<GuessTrail guesses={round.guesses} />
<RoundTools
  code={room.code}
  {round}
  moves={used}
  resign={t("page.guess.giveUp")}
  sure={t("page.guess.giveUpSure")}
/>
<Spoken
  text={last
    ? sentences(
        feedbackText(last),
        t("page.guess.spoken.attempt", { attempt: used + 1, max: round.maxAttempts }),
      )
    : t("page.guess.spoken.go", { allowed: round.allowed, min: round.min, max: round.max })}
  sound={!last ? "go" : last.feedback === "low" ? "low" : "high"}
/>
<TimeWarning endsAt={round.endsAt} />

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    margin-bottom: -0.4rem;
  }
  h1 {
    font-size: clamp(1.2rem, 3vw, 1.6rem);
    white-space: nowrap;
  }
  section {
    --gap: 0.6rem;
  }
  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.4em;
    min-height: clamp(3.3rem, 14vw, 4.75rem);
    font-size: clamp(1.7rem, 8.5vw, 2.9rem);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .task {
    font-size: clamp(1.3rem, 6vw, 1.8rem);
    font-weight: 600;
    text-wrap: balance;
  }
  .hint {
    padding: 0.35rem 0.6rem;
    border-radius: 0.75rem;
    background: var(--grape);
    color: var(--ink);
    font-size: 0.95rem;
    line-height: 1.2;
  }
  /* Room for the longest hint is kept from the start, so that the keys never move under a thumb. */
  .tall {
    align-content: center;
    min-height: 4.15rem;
  }
  .promised {
    background: var(--sunken);
    color: var(--text);
    text-align: center;
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    .race {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 0.7rem 1rem;
    }
    header,
    section {
      grid-column: 1;
    }
    section {
      --gap: 0.3rem;
      padding: 0.5rem 0.8rem;
    }
    .race > :global(form) {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
    .verdict {
      min-height: 2.9rem;
      font-size: 1.6rem;
    }
    .task {
      font-size: 1.25rem;
    }
  }
</style>
