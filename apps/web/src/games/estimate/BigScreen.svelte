<!-- @component Estimate on the big screen. A subject's, a giver's or an author's own browser may be showing it, so it takes only what all can see. -->
<script lang="ts">
  import { cue } from "../../app/cues.ts";
  import { t } from "../../app/text.ts";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { playerIn } from "../../components/players.ts";
  import type { BigScreenProps } from "../game.ts";
  import { leadersOf, roundPoints } from "./leaders.ts";
  import { pinsOf } from "./pins.ts";
  import Recap from "./Recap.svelte";
  import Show from "./Show.svelte";

  const RECAPS = 4;

  let { room, round }: BigScreenProps<"estimate"> = $props();
  const { question } = $derived(round);
  const acted = $derived(round.stage === "reveal" ? 0 : round.acted);
  const leaders = $derived(
    leadersOf(round).map(({ playerId, place, points }) => ({
      player: playerIn(room, playerId),
      place,
      detail: t("page.match.points", { points: roundPoints(room, round, points) }),
    })),
  );

  $effect(() => {
    if (acted > 0) cue("lock");
  });
</script>

{#if question}
  <section class="card show spotlit">
    {#key question.number}<Show {room} {round} {question} />{/key}
  </section>
{:else}
  <Winners {room} {leaders} />
  <!-- In a match, the standings have this place. -->
  {#if room.match.rounds === 1 && round.reveals.length > 0}
    <section class="card recaps" style:font-size="{round.reveals.length > 2 ? 0.95 : 1.4}rem">
      {#each round.reveals.slice(-RECAPS) as reveal (reveal.question.number)}
        {const { subjectId } = $derived(reveal.question)}
        {const best = $derived(
          pinsOf(reveal, round.company, true).find(({ isClosest, playerId }) => isClosest && playerId),
        )}
        <div>
          <Recap
            {reveal}
            subject={subjectId ? playerIn(room, subjectId) : undefined}
            marker={best && { value: best.value, player: playerIn(room, best.playerId ?? "") }}
          />
        </div>
      {/each}
    </section>
  {/if}
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    padding-block: 0.6rem 0.8rem;
  }
  .show {
    --face-size: 2.3em;
    --locked-in-flex: 1;
    --pins-height: 7rem;
    --bubble-size: 0.92em;
    --calls-size: 0.82em;
    --question-size: 1.6em;
    flex: 10;
    gap: 0.4rem;
    font-size: min(1.4rem, 5vw);
  }
  .recaps {
    flex: 4;
    justify-content: space-evenly;
    gap: 0.3rem;
  }
</style>
