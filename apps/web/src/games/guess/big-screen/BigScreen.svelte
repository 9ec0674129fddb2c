<!-- @component Every player can see this screen, so a race in progress shows no guess and no bound. -->
<script lang="ts">
  import { formatNumber, t } from "../../../app/text.ts";
  import { placesOnScreen } from "../../../components/big-screen/leader.ts";
  import LeaderList from "../../../components/big-screen/LeaderList.svelte";
  import Winners from "../../../components/big-screen/Winners.svelte";
  import ReplayLoader from "../../../components/replay/ReplayLoader.svelte";
  import Clock from "../../../ui/Clock.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Waiting from "../../../ui/Waiting.svelte";
  import type { BigScreenProps } from "../../game.ts";
  import RoomReview from "../review/RoomReview.svelte";
  import { goalText } from "../wording.ts";
  import { firstFinishers, onlyStragglersLeft, withLanes } from "./finishers.ts";
  import Lanes from "./Lanes.svelte";

  let { room, round }: BigScreenProps<"guess"> = $props();
  const leaders = $derived(firstFinishers(room, round));
  const laned = $derived(withLanes(room, round));
  const isSprint = $derived(round.variant === "sprint");
</script>

{#if room.phase === "playing"}
  <section class="vertical card track">
    <h1>{room.match.introMessage ? t(room.match.introMessage) : goalText(round)}</h1>
    {#if laned}
      <Lanes {room} round={laned} {leaders} />
    {:else}
      <div class="cell closing">
        <div class="mystery pop" aria-hidden="true"><Tile tone="grape" tilt={-5}>?</Tile></div>
        <Waiting>
          {onlyStragglersLeft(round)
            ? t("page.guess.bigScreen.nearlyThere")
            : t("page.guess.outcome.stillGuessing", { count: round.racing - round.done })}
        </Waiting>
      </div>
    {/if}
  </section>
  <section class="tight stack side">
    <div class="clock"><Clock endsAt={round.endsAt} /></div>
    {#if !isSprint}<h2>
        <Sentence key="page.guess.bigScreen.found" racing={round.racing}>
          {#snippet solved()}<b>{formatNumber(round.solved)}</b>{/snippet}
        </Sentence>
      </h2>{/if}
    {#if leaders.length > 0}
      <LeaderList
        label={t("page.guess.bigScreen.leading")}
        leaders={leaders.slice(0, placesOnScreen(room))}
      />
    {/if}
  </section>
{:else}
  <Winners {room} contest="round" {leaders}>
    <p>
      {#if round.secrets === "shared" && round.secret !== undefined}
        {const value = $derived(formatNumber(round.secret))}
        <Sentence key="page.guess.bigScreen.secret">
          {#snippet secret()}<span><Tile tone="mint" tilt={-3}>{value}</Tile></span>{/snippet}
        </Sentence>
      {:else}
        {t("page.guess.outcome.ownSecrets")}
      {/if}
    </p>
  </Winners>
  <section class="vertical card review">
    <ReplayLoader id={round.replayId}>
      {#snippet children({ round: race })}
        {#if race.game === "guess" && race.racers.length === round.racing}<RoomReview {race} />{/if}
      {/snippet}
      {#snippet missing()}{/snippet}
    </ReplayLoader>
  </section>
{/if}

<style>
  .track {
    justify-content: start;
    flex: 3.6;
    gap: 0.4rem;
    padding-block: 0.8rem;
  }
  h1 {
    font-size: 1.4rem;
    text-align: center;
  }
  .closing {
    flex: 1;
    font-size: 1.6rem;
    text-align: center;
  }
  .mystery {
    font-size: 7rem;
  }
  .side {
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
  p {
    font-size: 1.3rem;
    font-weight: 500;
  }
  span {
    font-size: 2rem;
    vertical-align: middle;
  }
  .review {
    --spread-height: 7rem;
    --paths-height: 9rem;
    flex: 4;
    padding-block: 1rem;
  }
  /* This browser may be allowed only its own part of the replay, or none of it. */
  .review:not(:has(:global(*))) {
    display: none;
  }
</style>
