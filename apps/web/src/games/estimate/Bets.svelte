<!-- @component The markers before the truth, of which each player backs one. -->
<script lang="ts">
  import { POINTS, type Question } from "@numberhall/rules/estimate";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Art from "../../ui/Art.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import { FEW } from "./layout.ts";
  import Pins from "./Pins.svelte";
  import { pinsToBack } from "./pins.ts";
  import { ignoreStrayTaps } from "./timing.svelte.ts";

  let { room, round, question, youId }: InRound<"estimate"> & { question: Question; youId?: string } =
    $props();
  const pins = $derived(pinsToBack(round, youId));
  const mayBack = $derived(youId !== undefined && round.mayAct);
  const backed = $derived(youId ? round.backed : undefined);
  const task = $derived(
    t("page.estimate.bets.task", { who: mayBack ? "you" : backed === undefined ? "others" : "done" }),
  );
  const odds = $derived(
    t("page.estimate.bets.odds", {
      ...POINTS,
      double: pins.some(({ payout }) => payout === POINTS.outerBet),
    }),
  );
  let isSending = false;

  async function back(value: number): Promise<void> {
    if (isSending) return;
    isSending = true;
    await session.ask("round:act", {
      code: room.code,
      round: round.number,
      action: "back",
      question: question.number,
      value,
    });
    isSending = false;
  }
</script>

<p
  class="callout inline pop"
  tabindex="-1"
  {@attach (note) => void (document.activeElement === document.body && note.focus({ preventScroll: true }))}
>
  <span class="coin"><Art name="coin" /></span>
  <span><b>{task}</b> <small>{odds}</small></span>
</p>
<div class={["line", { roomy: youId && pins.length > FEW }]} {@attach ignoreStrayTaps}>
  <Pins
    {question}
    {pins}
    {youId}
    {backed}
    playerOf={(id) => playerIn(room, id)}
    hasNames={round.company !== "pupils"}
    onback={mayBack ? back : undefined}
  />
</div>
<Spoken
  text={backed === undefined ? sentences(task, odds) : task}
  sound={backed === undefined ? "turn" : "lock"}
/>
{#if mayBack}<TimeWarning endsAt={round.endsAt} />{/if}

<style>
  p {
    align-self: center;
    padding: 0.3em 0.7em;
    background: var(--mint);
    font-size: var(--calls-size, 1em);
    line-height: 1.15;
  }
  small {
    display: inline-block;
  }
  .coin {
    display: flex;
    font-size: min(1.5em, 10vw);
  }
  .line {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  /* A crowd's markers must still be large enough to tap. */
  .roomy {
    --pins-height: min(22rem, 100vw);
  }
</style>
