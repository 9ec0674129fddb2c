<!-- @component Looking for the target. What is read is at the top, and what is tapped is at the bottom. -->
<script lang="ts">
  import type { Advice } from "@numberhall/rules";
  import type { Snippet } from "svelte";
  import { cue } from "../../app/cues.ts";
  import { announce } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { formatNumber, sentences, t } from "../../app/text.ts";
  import PlayArea from "../../components/PlayArea.svelte";
  import { streakWarning } from "../../components/streak.ts";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Button from "../../ui/Button.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import { Attempt } from "./attempt.svelte.ts";
  import Best from "./Best.svelte";
  import Goal from "./Goal.svelte";
  import Pad from "./Pad.svelte";
  import Steps from "./Steps.svelte";
  import { inUse, layOut, undo, type Slip, type Table } from "./table.ts";
  import { SIGN_TEXT, stepText, sumText } from "./wording.ts";

  let { room, round, bar }: InRound<"target"> & { bar: Snippet } = $props();
  const attempt = new Attempt(() => ({ room, round }));
  const { tiles, signs } = $derived(round);
  const target = $derived(round.target ?? 0);
  const { table, best } = $derived(attempt);
  const { moves, from, sign, typed, slip } = $derived(table);
  const { places, steps } = $derived(layOut(tiles, moves));
  const hasHit = $derived(best?.value === target);
  const isOnTarget = $derived(places[moves.at(-1)?.[2] ?? -1]?.value === target);
  /** Only the server knows how short the shortest way is. */
  const verdict = $derived.by(() => {
    if (!hasHit || attempt.unsent) return isOnTarget ? "hit" : undefined;
    return round.standing?.accuracy === 100 ? "shortest" : isOnTarget ? "longer" : undefined;
  });
  let given = $state.raw<{ moves: Table["moves"]; advice: Advice }>();
  const hint = $derived(given?.moves === moves ? given.advice.message : undefined);
  const hinted = $derived.by(() => {
    const { left, right } = (hint?.params ?? {}) as { left?: number; right?: number };
    const holding = (value?: number): number[] =>
      inUse(places).filter((place) => places[place]?.value === value);
    const [one, other] = [holding(left)[0], holding(right).at(-1)];
    return one === undefined || other === undefined ? [] : [one, other];
  });
  const begun = $derived.by(() => {
    const first = places[from ?? -1];
    if (first && sign) return `${formatNumber(first.value)} ${SIGN_TEXT[sign]} ${typed ?? "?"}`;
    return typed;
  });
  const guide = $derived.by(() => {
    if (slip) return slipText(slip);
    if (typed) return t("page.target.guide.typing");
    if (hint) return t(hint);
    if (verdict) return t("page.target.verdict", { verdict });
    if (inUse(places).length === 1) return t("page.target.guide.noneLeft");
    return t("page.target.guide.tap", { next: sign ? "other" : from === undefined ? "tile" : "sign" });
  });

  function slipText(why: Slip): string {
    if (why.why === "noTile") return t("page.target.slip.noTile", { typed: why.typed });
    if (why.why !== "notWhole") return t("page.target.slip.order", { why: why.why });
    return t("page.target.slip.notWhole", { sum: sumText(why.step), divides: why.step[1] === "/" });
  }

  function change(next: Table): void {
    const gained = next.moves.length - moves.length;
    attempt.change(next);
    const [step, value] = [steps.at(-1), places[from ?? -1]?.value ?? 0];
    if (slip) cue("refused");
    else if (gained > 0) cue(isOnTarget ? "cheer" : "drop");
    if (slip || typed) announce(guide);
    else if (gained > 0 && step)
      announce(
        sentences(
          `${stepText(step)}.`,
          !isOnTarget && t("page.target.away", { distance: Math.abs(value - target) }),
        ),
      );
    else if (gained < 0)
      announce(
        t("page.target.spoken.tiles", { tiles: inUse(places).map((place) => String(places[place]?.value)) }),
      );
  }

  async function advise(): Promise<void> {
    const asked = moves;
    const answer = await session.ask("round:advise", { code: room.code, round: round.number, steps });
    if (!answer.ok) return;
    given = { moves: asked, advice: answer.advice };
    if (asked === moves) attempt.change({ moves, from, sign });
    announce(t(answer.advice.message));
  }
</script>

<PlayArea label={t("page.target.title")} keys={t("page.target.keys")} {bar} stretches>
  {#snippet reading()}
    <div style:--goal-size="1.5rem"><Headline><Goal value={target} /></Headline></div>
    <Best way={best} {target} />
    <div class="steps cell">
      {#if best ?? begun}<Steps {steps} {target} {begun} />{:else}<p class="muted centred">
          {t("rules.target.party")}
        </p>{/if}
    </div>
    {#key guide}
      <p class={["guide middle", { problem: slip, "callout pop": !slip && !typed && (hint ?? verdict) }]}>
        {guide}
      </p>
    {/key}
  {/snippet}
  <Pad {tiles} {signs} {target} {table} {hinted} onchange={change} />
  <div class="tools">
    <Button size="small" icon="undo" onclick={() => change(undo(table))}>{t("page.target.undo")}</Button>
    <Button
      size="small"
      icon="again"
      tone={verdict === "longer" ? "sun" : "plain"}
      onclick={() => change({ moves: [] })}
    >
      {t("page.target.again")}
    </Button>
    {#if round.practice}
      <Button size="small" icon="bulb" onclick={advise}>{t("page.target.hint")}</Button>
    {/if}
    {#if hasHit}
      <Button size="small" icon="check" tone="mint" onclick={() => attempt.finish()}>
        {t("page.target.done")}
      </Button>
    {:else}
      <ConfirmButton
        size="small"
        icon="flag"
        sure={t("page.target.stop.sure")}
        warning={sentences(
          t("page.target.stop.warning", { tried: best !== undefined }),
          !best && streakWarning(),
        )}
        onconfirm={() => attempt.finish()}
      >
        {t("page.target.done")}
      </ConfirmButton>
    {/if}
  </div>
</PlayArea>
{#if isOnTarget}<Confetti />{/if}
<Spoken
  text={sentences(
    `${t("page.target.make", { target })}.`,
    t("page.target.spoken.tiles", { tiles: tiles.map(String) }),
  )}
  sound="turn"
/>
<Spoken text={verdict && verdict !== "hit" ? t("page.target.verdict", { verdict }) : null} />
<TimeWarning endsAt={round.endsAt} />

<style>
  /* It has room for every step from the start, so that no tile moves under a finger. */
  .steps {
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    min-height: 5.3em;
    font-size: min(1rem, 4.6vw);
  }
  .guide {
    min-height: 2.9em;
    padding: 0.1em 0.5em;
    font-size: min(1rem, 6vw);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  .callout {
    background: var(--mint);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    padding: 0.15rem 0.25rem 0;
  }
  .tools > :global(button.button) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.1em;
    padding: 0.3em;
    font-size: min(0.9rem, 6vw);
    white-space: nowrap;
  }
</style>
