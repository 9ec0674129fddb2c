<!-- @component The things to count, for the few seconds in which they may be seen. It keeps its room before and after. -->
<script lang="ts">
  import type { EstimateRound } from "@numberhall/protocol";
  import { FIELD, LOOK_MS, LOOK_UP_MS, spacingOf, type Question } from "@numberhall/rules/estimate";
  import { t } from "../../app/text.ts";
  import Art from "../../ui/Art.svelte";
  import { THING_ART } from "../../ui/art.ts";
  import { thingOf } from "./things.ts";
  import { Elapsed } from "./timing.svelte.ts";

  let { round, question }: { round: EstimateRound; question: Question } = $props();
  let width = $state(0);
  let height = $state(0);
  const isLooking = $derived(round.stage === "looking");
  const elapsed = new Elapsed(
    () => (isLooking ? round.endsAt : 0),
    () => LOOK_UP_MS + LOOK_MS,
  );
  const moment = $derived(
    elapsed.ms < LOOK_UP_MS ? "before" : elapsed.ms < LOOK_UP_MS + LOOK_MS ? "now" : "after",
  );
  const name = $derived(THING_ART[thingOf(question)]);
  const scale = $derived(Math.min(width / FIELD.width, height / FIELD.height));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="cell" style:width="{FIELD.width * scale}px" style:height="{FIELD.height * scale}px">
    {#if moment === "now" && round.dots}
      <div
        role="img"
        aria-label={t("page.estimate.dots.picture")}
        style:font-size="{spacingOf(question.max) * scale * 0.85}px"
      >
        {#each round.dots as [x, y], index (index)}
          <i style:left="{x * scale}px" style:top="{y * scale}px"><Art {name} /></i>
        {/each}
      </div>
      <span class="fuse" style:scale="{1 - (elapsed.ms - LOOK_UP_MS) / LOOK_MS} 1"></span>
    {:else}
      {#key moment}
        <p class="pop centred" style:font-size="{14 * scale}px">
          <span class="block"><Art {name} /></span>
          <b>{t("page.estimate.dots.look", { moment })}</b>
        </p>
      {/key}
    {/if}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    margin-block: 0.3rem 0.45rem;
    min-height: min(58vw, 30vh);
  }
  .room > div {
    position: absolute;
    inset: 0;
    margin: auto;
    border-radius: 0.5rem;
    background: var(--cream);
    box-shadow:
      0 0 0 0.2rem var(--cream),
      0 0 0 0.325rem var(--edge);
    color: var(--ink);
  }
  [role="img"] {
    position: absolute;
    inset: 0;
  }
  i {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }
  .fuse {
    position: absolute;
    inset: calc(100% + 0.45rem) 0 auto;
    height: 0.25rem;
    border-radius: 1rem;
    background: var(--link);
  }
  .block {
    font-size: 5em;
    line-height: 1.1;
  }
  b {
    font-size: 1.6em;
  }
</style>
