<!-- @component The ways that people found, tile by tile, and then the shortest. -->
<script lang="ts">
  import { revealOf } from "@numberhall/rules/target";
  import { cue } from "../../app/cues.ts";
  import { shownName } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import Art from "../../ui/Art.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import type { InRound } from "../game.ts";
  import Goal from "./Goal.svelte";
  import Names from "./Names.svelte";
  import Playback from "./Playback.svelte";
  import { mayName } from "./standings.ts";
  import Ways from "./Ways.svelte";
  import { scoreOf, wayText } from "./wording.ts";

  let { room, round, onScreen = false }: InRound<"target"> & { onScreen?: boolean } = $props();
  const target = $derived(round.target ?? 0);
  const frames = $derived(revealOf(round));
  const frame = $derived(frames[reveal.step]);
  const earlier = $derived(
    frames.slice(0, reveal.step).flatMap(({ way, taken }) => (taken === way.steps.length ? [way] : [])),
  );
  // Any change to the room makes new frames, and only a new step should make a sound.
  const sound = $derived.by(() => {
    if (!frame?.taken) return frame?.isShortest ? "drumroll" : undefined;
    if (frame.taken < frame.way.steps.length || frame.way.value !== target) return "drop";
    return frame.isShortest ? "truth" : "cheer";
  });

  $effect(() => {
    if (reveal.step >= 0 && sound) cue(sound);
  });
</script>

{#if frame}
  {const { way, taken, isShortest } = $derived(frame)}
  {const players = $derived(way.playerIds.filter((id) => mayName(round, id)).map((id) => playerIn(room, id)))}
  {const isOut = $derived(taken === way.steps.length)}
  <Spotlight flex={onScreen ? 8 : "none"} label={t("page.target.ways")} dim={isShortest && taken === 0}>
    <div class={["reveal", { onScreen }]}>
      <Headline><Goal value={target} /></Headline>
      {#key earlier.length}
        <div class="finders">
          {#if isShortest}<h2 class="pop"><Art name="crown" /> {t("page.target.shortest")}</h2>{/if}
          {#if way.count === 0}
            {#if round.playing > 1}<p class="muted">{t("page.target.unfound")}</p>{/if}
          {:else if isOut || !isShortest}
            <Names {players} count={way.count} mostNamed={onScreen ? 4 : 2} />
          {/if}
        </div>
        <Playback
          tiles={round.tiles}
          {target}
          steps={way.steps}
          {taken}
          columns={onScreen ? undefined : Math.ceil(round.tiles.length / 2)}
        />
        <p class="score">
          {#if isOut}<b class="tag pop">{scoreOf(target, way)}</b>{/if}
        </p>
      {/key}
      <div class="earlier"><Ways {room} {round} ways={earlier} /></div>
      <Spoken
        text={sentences(
          isShortest && `${t("page.target.shortest")}:`,
          `${wayText(way)}.`,
          players.length > 0 &&
            t("page.target.spoken.foundBy", { names: players.slice(0, 3).map(shownName) }),
        )}
      />
    </div>
  </Spotlight>
{/if}

<style>
  .reveal {
    --edge: #090620;
    --goal-size: 1.15rem;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-height: min(var(--screen-height) - 11rem, 36rem);
  }
  .finders {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: center;
    gap: 0.2em 1em;
    min-height: 4.6em;
    font-size: min(1.3em, 7vw);
  }
  h2 {
    color: var(--sun);
    font-size: 1.1em;
  }
  .score {
    min-height: 1.6em;
    font-size: min(1.3em, 7vw);
  }
  .earlier {
    margin-top: auto;
    font-size: min(0.9em, 5vw);
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    .onScreen {
      --goal-size: 1.4rem;
      --steps-height: 1.9em;
      --ways-flow: row wrap;
      flex: 1;
      justify-content: space-between;
      min-height: 0;
      font-size: 1.5rem;
    }
    .onScreen .finders {
      min-height: 2.1em;
    }
    .onScreen .earlier {
      min-height: 3.2em;
      margin-top: 0;
      font-size: 1.1rem;
    }
  }
</style>
