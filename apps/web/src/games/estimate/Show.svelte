<!-- @component One question from being asked to its reveal, as phones and the big screen both show it. Without `youId` it reads nothing private. -->
<script lang="ts">
  import type { Question } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import Clock from "../../ui/Clock.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { InRound } from "../game.ts";
  import Asked from "./Asked.svelte";
  import Axis from "./Axis.svelte";
  import Bets from "./Bets.svelte";
  import Dots from "./Dots.svelte";
  import LockedIn from "./LockedIn.svelte";
  import Reveal from "./Reveal.svelte";
  import Scores from "./Scores.svelte";

  interface Props extends InRound<"estimate"> {
    question: Question;
    youId?: string;
    /** Takes the place of the empty line while markers are placed. */
    controls?: Snippet;
    /** Goes under a reveal. */
    outcome?: Snippet<[isOut: boolean]>;
  }

  let { room, round, question, youId, controls, outcome }: Props = $props();
  const { stage, reveals, questions } = $derived(round);
  const reveal = $derived(stage === "reveal" ? reveals.at(-1) : undefined);
  const isAlone = $derived(youId !== undefined && round.standings.length === 1 && room.playerCount === 1);
  const showsDots = $derived(
    question.kind === "dots" && (stage === "looking" || (stage === "placing" && youId !== undefined)),
  );
</script>

{#if !reveal}
  {#if !youId}
    <header class="row apart">
      <b class="muted">{t("page.estimate.progress", { number: reveals.length + 1, questions })}</b>
      {#if reveals.length > 0}<Scores {room} {round} />{/if}
      {#if stage !== "looking"}<Clock endsAt={round.endsAt} />{/if}
    </header>
  {/if}
  {#if round.isReplacement}<p class="tag pop"><Icon name="swap" /> {t("page.estimate.replaced")}</p>{/if}
  <div class={{ modest: stage === "betting" }}><Asked {room} {round} {question} {youId} /></div>
{/if}
{#if reveal}
  <Reveal {room} {round} {reveal} {youId} children={outcome}>
    {#snippet top(isOut)}
      <div class="top">
        <Asked {room} {round} {question} {youId} />
        <Scores {room} {round} {youId} isHeldBack={!isOut} />
      </div>
    {/snippet}
  </Reveal>
{:else if stage === "betting"}
  <Bets {room} {round} {question} {youId} />
  <LockedIn {room} {round} compact />
{:else}
  {#if showsDots}<Dots {round} {question} />{/if}
  {#if controls}
    {@render controls()}
    {#if !isAlone && stage !== "clue"}<LockedIn {room} {round} />{/if}
  {:else if !showsDots}
    <LockedIn {room} {round} />
    <Axis {question} />
  {/if}
{/if}

<style>
  header {
    min-height: 1.9em;
    font-size: min(0.95em, 6vw);
  }
  /* The markers need the height, so the question makes way. */
  .top,
  .modest {
    --question-size: 1.15em;
  }
  .top {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: center;
    justify-content: center;
    gap: 0.3em 1em;
  }
  .top > :global(:first-child) {
    flex: 1 1 18em;
  }
  .top > :global(ol) {
    flex: 0 1 auto;
    max-width: 28em;
    font-size: min(0.72em, 4vw);
  }
  .tag {
    align-self: center;
    text-align: center;
  }
</style>
