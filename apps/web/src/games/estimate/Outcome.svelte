<!-- @component How a question went for the viewer, and the way on to the next. -->
<script lang="ts">
  import type { Reveal } from "@numberhall/rules/estimate";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import Button from "../../ui/Button.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { InRound } from "../game.ts";
  import { gainText } from "./leaders.ts";
  import { takeFocus } from "./timing.svelte.ts";
  import { markText, tipText } from "./wording.ts";

  let { room, round, reveal, isOut }: InRound<"estimate"> & { reveal: Reveal; isOut: boolean } = $props();
  const mark = $derived(round.marks?.at(-1));
  const text = $derived(mark && markText(reveal, mark));
  /** Alone there is time to read how it is done. */
  const tip = $derived(round.endsAt === null && (mark?.accuracy ?? 100) < 90 && tipText(reveal.question));

  async function next(): Promise<void> {
    // The reveal may end by itself while this is on its way, and that is no fault to tell of.
    const { code } = room;
    await session.client.request("round:act", {
      code,
      round: round.number,
      action: "next",
      question: reveal.question.number,
    });
  }
</script>

<div class={["stack tighter", { coming: !isOut }]}>
  {#if mark}
    <p class={["inline", { pop: isOut }]}>
      <span class="points">
        <Tile tone={mark.points > 0 ? "mint" : "cream"} tilt={-4}>
          {gainText(room, mark.points)}
        </Tile>
      </span>
      <span><b>{text}</b> {tip || ""}</span>
      <ReadAloud text={isOut && sentences(text ?? false, tip)} />
    </p>
    {#if isOut}<Spoken text={sentences(text ?? false, tip, gainText(room, mark.points))} />{/if}
  {/if}
  {#if round.mayAct}
    {#key isOut}
      <Button tone="sun" icon="right" onclick={next} {@attach takeFocus}>
        {t("page.estimate.next", { last: round.reveals.length >= round.questions })}
      </Button>
    {/key}
  {:else if round.standing && round.role !== "out"}
    <Waiting>{t("page.estimate.nextSoon")}</Waiting>
  {/if}
</div>

<style>
  .coming {
    visibility: hidden;
  }
  p {
    justify-content: center;
    margin-bottom: 0.2rem;
    line-height: 1.2;
  }
  .points {
    font-size: min(1.4em, 7vw);
  }
</style>
