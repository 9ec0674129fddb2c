<!-- @component A race in progress. It reads only what every player may see, and of that no guess and no bound. -->
<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { formatNumber } from "@numberhall/rules";
  import LeaderList from "../../../components/big-screen/LeaderList.svelte";
  import Clock from "../../../ui/Clock.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Waiting from "../../../ui/Waiting.svelte";
  import { rangeText } from "../wording.ts";
  import { firstFinishers, onlyStragglersLeft } from "./finishers.ts";
  import Lanes from "./Lanes.svelte";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();
  const leaders = $derived(firstFinishers(room, round));
</script>

<section class="card track">
  <h1>{room.match.intro ?? `Find the number from ${rangeText(round.min, round.max)}`}</h1>
  {#if onlyStragglersLeft(round)}
    <div class="closing">
      <div class="mystery pop" aria-hidden="true"><Tile tone="grape" tilt={-5}>?</Tile></div>
      <Waiting>Nearly there. No calling out!</Waiting>
    </div>
  {:else}
    <Lanes {room} {round} {leaders} />
  {/if}
</section>
<section class="stack side">
  <div class="clock"><Clock endsAt={round.endsAt} /></div>
  <h2><b>{formatNumber(round.solved)}</b> of {formatNumber(round.racing)} found it</h2>
  {#if leaders.length > 0}<LeaderList label="Leading" {leaders} />{/if}
</section>

<style>
  .track {
    display: flex;
    flex: 3.6;
    flex-direction: column;
    gap: 0.4rem;
    padding-block: 0.8rem;
  }
  h1 {
    font-size: 1.4rem;
    text-align: center;
  }
  .closing {
    display: grid;
    flex: 1;
    place-content: center;
    font-size: 1.6rem;
    text-align: center;
  }
  .mystery {
    font-size: 7rem;
  }
  .side {
    --gap: 0.6rem;
    flex: 1;
    text-align: center;
  }
  .clock {
    font-size: 2.5rem;
  }
  h2 {
    font-size: 1.2rem;
    font-weight: 500;
  }
  b {
    font-size: 2.4rem;
  }
</style>
