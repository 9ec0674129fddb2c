<!-- @component The end of a match on the big screen: the podium, and beside it everyone else. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import Together from "../../components/Together.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import { lineUp } from "../room/line-up.ts";
  import PodiumCrowd from "../room/PodiumCrowd.svelte";
  import PodiumSteps from "../room/PodiumSteps.svelte";
  import { show } from "../room/show.svelte.ts";

  /** By how many are off the steps: their columns and size, their share of the width, and the size of the steps. */
  const LAYOUTS = [
    { upTo: 3, columns: 1, size: 1.6, grow: 0.6, steps: 1.3 },
    { upTo: 5, columns: 1, size: 1.35, grow: 0.55, steps: 1.25 },
    { upTo: 10, columns: 2, size: 1.2, grow: 1.15, steps: 1.2 },
    { upTo: 21, columns: 3, size: 0.95, grow: 1.35, steps: 1.1 },
  ];
  const CROWDED = { columns: 4, size: 0.85, grow: 1.65, steps: 1.05 };

  let { room }: { room: Room } = $props();
  const cast = $derived(lineUp(room));
  const crowd = $derived(cast.otherTeams.length + cast.runnersUp.length + cast.others.length);
  const layout = $derived(LAYOUTS.find(({ upTo }) => crowd <= upTo) ?? CROWDED);
  // The teams are what a match of teams is about, so their steps keep half of the stage.
  const { columns, size, grow, steps } = $derived(
    cast.steps[0]?.team
      ? { ...layout, columns: Math.min(layout.columns, 3), grow: Math.min(layout.grow, 1), steps: 1.3 }
      : layout,
  );
  const dim = $derived(show.beat === "drumroll");
  /** In a class the few who are placed have a row to themselves, above all the others. */
  const isMixed = $derived(cast.others.length > cast.runnersUp.length);
</script>

{#if room.you.calm}<Together {room} isFinal onScreen />{:else}
  <Spotlight flex={1} {dim}>
    <div class="vertical part" style:--size="{steps}rem"><PodiumSteps {room} {cast} /></div>
    {#if show.hasReached("winner") && cast.winners.length > 0}<Confetti />{/if}
  </Spotlight>
  {#if crowd > 0}
    <Spotlight flex={grow} {dim}>
      <div class="vertical part" style:--size="{isMixed ? Math.max(size, 1.2) : size}rem" data-shrinks>
        <PodiumCrowd {room} {cast} columns={isMixed ? Math.min(columns, 2) : columns} />
      </div>
    </Spotlight>
  {/if}{/if}

<style>
  .part {
    flex: 1;
    gap: 0.6em;
    font-size: min(1.1rem, 4.2vw);
  }
  @media (min-width: 56rem) {
    .part {
      font-size: var(--size);
    }
  }
</style>
