<!-- @component A race in progress. Every player can see this screen, so it shows no guess and no bound. -->
<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { formatNumber, t } from "../../../app/text.ts";
  import { RANKED } from "../../../components/big-screen/leader.ts";
  import LeaderList from "../../../components/big-screen/LeaderList.svelte";
  import Clock from "../../../ui/Clock.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Waiting from "../../../ui/Waiting.svelte";
  import { huntText } from "../wording.ts";
  import { firstFinishers, onlyStragglersLeft } from "./finishers.ts";
  import Lanes from "./Lanes.svelte";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();
  const leaders = $derived(firstFinishers(room, round));
  const isSprint = $derived(round.variant === "sprint");
</script>

<section class="card track">
  <h1>
    {room.match.introMessage ? t(room.match.introMessage) : huntText(round)}
  </h1>
  {#if !isSprint && onlyStragglersLeft(round)}
    <div class="closing">
      <div class="mystery pop" aria-hidden="true"><Tile tone="grape" tilt={-5}>?</Tile></div>
      <Waiting>{t("page.guess.bigScreen.nearlyThere")}</Waiting>
    </div>
  {:else}
    <Lanes {room} {round} {leaders} />
  {/if}
</section>
<section class="stack side">
  <div class="clock"><Clock endsAt={round.endsAt} /></div>
  {#if !isSprint}<h2>
      <Sentence key="page.guess.bigScreen.found" racing={round.racing}>
        {#snippet solved()}<b>{formatNumber(round.solved)}</b>{/snippet}
      </Sentence>
    </h2>{/if}
  {#if leaders.length > 0}<LeaderList
      label={t("page.guess.bigScreen.leading")}
      leaders={leaders.slice(0, RANKED)}
    />{/if}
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
