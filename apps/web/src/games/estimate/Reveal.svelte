<!-- @component The markers drop, the truth sweeps in, and the closest and the wildest are called out. -->
<script lang="ts">
  import { accuracyOf, revealTimeline, type Reveal } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { cue } from "../../app/cues.ts";
  import { t } from "../../app/text.ts";
  import { playerIn, type Named } from "../../components/players.ts";
  import Confetti from "../../ui/Confetti.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Calls from "./Calls.svelte";
  import { callsOf } from "./calls.ts";
  import Pins from "./Pins.svelte";
  import { pinsOf } from "./pins.ts";
  import { Elapsed } from "./timing.svelte.ts";
  import Truth from "./Truth.svelte";
  import { truthText } from "./wording.ts";

  const CALL_GAP_MS = 1_000;
  const SWING_MS = 600;
  /** A crowd's markers land faster than their sounds could be told apart. */
  const MOST_DROP_SOUNDS = 20;

  interface Props extends InRound<"estimate"> {
    reveal: Reveal;
    youId?: string;
    /** These go over the line and under the calls, and are told whether the truth is out. */
    top: Snippet<[isOut: boolean]>;
    children?: Snippet<[isOut: boolean]>;
  }

  let { room, round, reveal, youId, top, children }: Props = $props();
  const { question, count } = $derived(reveal);
  const hadBets = $derived(round.hasBets && count > 1);
  const { gapMs, sweepAt, truthAt, callsAt, endsAt } = $derived(revealTimeline(count, hadBets));
  const elapsed = new Elapsed(
    () => round.endsAt,
    () => endsAt,
  );
  const playerOf = (id: string): Named => playerIn(room, id);

  const isSweeping = $derived(elapsed.ms >= sweepAt);
  const isOut = $derived(elapsed.ms >= truthAt);
  const callsShown = $derived(Math.floor((elapsed.ms - callsAt) / CALL_GAP_MS) + 1);
  const calls = $derived(callsOf(reveal, round.company, round.number * round.questions + question.number));
  const all = $derived(pinsOf(reveal, round.company, isOut, youId));
  /** A crowd's view holds only a sample of its markers, which takes as long to land as all would. */
  const landed = $derived(
    Math.min(all.length, Math.floor((elapsed.ms / (gapMs * count || 1)) * all.length) + 1),
  );
  const isWildestCalled = $derived(
    calls.slice(0, Math.max(0, callsShown)).some(({ about }) => about === "wildest"),
  );
  const pins = $derived(
    all.map((pin, index) => ({
      ...pin,
      backers: index < landed ? pin.backers : undefined,
      isWildest: pin.isWildest && isWildestCalled,
    })),
  );
  const thud = $derived(isSweeping ? 0 : Math.ceil(landed / Math.ceil(all.length / MOST_DROP_SOUNDS)));
  const isParty = $derived(
    isOut &&
      (youId
        ? count > 1 && reveal.closestIds.includes(youId)
        : all.some(({ value }) => accuracyOf(question, reveal.truth, value) === 100)),
  );

  $effect(() => {
    if (thud) cue("drop");
  });
  $effect(() => {
    if (isSweeping && !isOut) cue("drumroll");
  });
</script>

{@render top(isOut)}
<div class="line">
  <Pins
    {question}
    {pins}
    {playerOf}
    {youId}
    hasNames={round.company !== "pupils"}
    dropped={hadBets ? "at once" : landed}
    backed={youId && !isOut ? round.backed : undefined}
    guided={isOut}
  >
    {#if isSweeping}
      {const length = $derived(truthAt - sweepAt)}
      <Truth
        {reveal}
        subject={question.subjectId ? playerOf(question.subjectId) : undefined}
        progress={isOut ? 1 : (elapsed.ms - sweepAt) / length}
        swings={length / SWING_MS}
      />
    {/if}
  </Pins>
</div>
{#if !youId || count > 1 || round.placed === undefined}<Calls {calls} shown={callsShown} {playerOf} />{/if}
<Spoken
  text={isOut ? truthText(reveal) : t("page.estimate.truth.coming")}
  sound={isOut ? "truth" : undefined}
/>
{#if isParty}<Confetti />{/if}
{@render children?.(isOut)}

<style>
  .line {
    --headroom: 2.5em;
    display: flex;
    flex: 1;
    flex-direction: column;
  }
</style>
