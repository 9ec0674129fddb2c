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
  const hasClock = $derived(stage !== "reveal" && stage !== "looking");
</script>

{#snippet progress(isHeldBack: boolean)}
  <header class="row apart">
    <b class="muted">
      {t("page.estimate.progress", { number: reveals.length + Number(!reveal), questions })}
    </b>
    {#if !youId && reveals.length > 0}<Scores {room} {round} {isHeldBack} />{/if}
    {#if hasClock}<Clock endsAt={round.endsAt} />{/if}
  </header>
{/snippet}

{#if !reveal}{@render progress(false)}{/if}
{#if round.isReplacement && !reveal}
  <p class="tag pop"><Icon name="swap" /> {t("page.estimate.replaced")}</p>
{/if}
<Asked {room} {round} {question} {youId} />
{#if reveal}
  <Reveal {room} {round} {reveal} {youId}>
    {#snippet children(isOut)}
      {@render progress(!isOut)}
      {@render outcome?.(isOut)}
      {#if youId}<Scores {room} {round} {youId} isHeldBack={!isOut} />{/if}
    {/snippet}
  </Reveal>
{:else if stage === "betting"}
  <Bets {room} {round} {question} {youId} />
  <div class="few"><LockedIn {room} {round} /></div>
{:else}
  {#if showsDots}<Dots {round} {question} isPaused={room.pause !== undefined} />{/if}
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
    order: -1;
    min-height: 1.9em;
    font-size: min(0.95em, 6vw);
  }
  .tag {
    align-self: center;
    text-align: center;
  }
  .few {
    --face-size: 1em;
    font-size: 0.85em;
  }
</style>
