<!-- @component A race's picture, on the big screen and on the phone of someone who is not guessing. -->
<script lang="ts">
  import { shownName } from "../../../app/names.ts";
  import { formatNumber, t } from "../../../app/text.ts";
  import { isDiscreet, playerIn } from "../../../components/players.ts";
  import Bench from "../../../components/stage/Bench.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import StagePanel from "../../../components/stage/StagePanel.svelte";
  import Avatar from "../../../ui/Avatar.svelte";
  import Clock from "../../../ui/Clock.svelte";
  import Confetti from "../../../ui/Confetti.svelte";
  import Place from "../../../ui/Place.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Spoken from "../../../ui/Spoken.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import type { InRound } from "../../game.ts";
  import Answer from "../Answer.svelte";
  import { resultText } from "../standings.ts";
  import { goalText } from "../wording.ts";
  import Balloons from "./Balloons.svelte";
  import ClosingIn from "./ClosingIn.svelte";
  import Detectors from "./Detectors.svelte";
  import Safes from "./Safes.svelte";
  import { CROWD, LEADERS, onlyStragglersLeft, sceneOf } from "./scene.ts";
  import { beatOf } from "./unfolding.ts";
  import Walls from "./Walls.svelte";

  let { room, round, projected = false }: InRound<"guess"> & { projected?: boolean } = $props();
  const { variant = "plain", board, openGuesses = [] } = $derived(round);
  const scene = $derived(sceneOf(room, round, beatOf(room)));
  const { beat, leaders, more, secret } = $derived(scene);
  const discreet = $derived(isDiscreet(room));
  // A few players wear their places, and can be told apart without a list.
  const hasLeaderList = $derived(
    projected && board !== "open" && round.racing > CROWD && !(discreet && beat !== "playing"),
  );
  const guesses = $derived(
    beat === "drumroll" ? openGuesses.filter(({ feedback }) => feedback !== "correct") : openGuesses,
  );
  const heading = $derived.by(() => {
    // Those who found it may all have calm mode, and a sprint's build-up is about who came first.
    const isUnplaced = leaders.length === 0 && (room.you.calm ?? round.solved > 0);
    if (isUnplaced && (beat === "winner" || (variant === "sprint" && beat !== "playing")))
      return t("page.calm.roundDone");
    if (beat === "drumroll") return t("page.guess.stage.drumroll", { variant });
    if (beat === "truth") return t("page.guess.stage.truth", { variant });
    if (beat === "winner") {
      const [first, ...others] = leaders.filter(({ place }) => place === 1);
      const name = first ? shownName(first.player) : "";
      return t("page.guess.stage.winner", {
        winners: !first ? "none" : others.length > 0 ? "many" : "one",
        name,
      });
    }
    if (variant !== "sprint" && onlyStragglersLeft(round) && !room.you.calm)
      return t("page.guess.stage.nearlyThere");
    return room.match.introMessage ? t(room.match.introMessage) : goalText(round);
  });
  const sound = $derived(beat === "winner" ? (leaders.length > 0 ? "cheer" : "oops") : beat);
</script>

<StagePanel {projected} repeats={!projected}>
  {#snippet before()}
    {#if projected && beat === "winner" && leaders[0] && !hasLeaderList}
      <p class="inline pop"><Place place={1} /> {resultText(leaders[0], round)}</p>
    {:else if projected && variant !== "sprint" && board !== "open" && round.racing > 1}
      <p class="count">
        <Sentence key="page.guess.stage.found" racing={round.racing}>
          {#snippet solved()}<b>{formatNumber(round.solved)}</b>{/snippet}
        </Sentence>
      </p>
    {/if}
  {/snippet}
  {#snippet title()}
    {#key heading}<svelte:element this={projected ? "h1" : "div"} class="pop">{heading}</svelte:element>{/key}
  {/snippet}
  {#snippet after()}
    {#if projected && secret !== undefined}
      <p class="count pop">
        <Sentence key="page.guess.stage.secret">
          {#snippet secret()}<b>
              <Tile tone="mint" tilt={-3}>{formatNumber(scene.secret ?? 0)}</Tile>
            </b>{/snippet}
        </Sentence>
      </p>
    {:else if projected}<Clock endsAt={round.endsAt} />{/if}
  {/snippet}

  {#if board === "open"}
    <Walls
      {scene}
      board={round}
      playerOf={({ playerId }) => (discreet ? undefined : playerIn(room, playerId))}
    />
  {:else if variant === "sprint"}
    <Balloons {scene} />
  {:else if variant === "lie"}
    <Detectors {scene} maxAttempts={round.maxAttempts} />
  {:else if variant === "digits"}
    <Safes {scene} />
  {:else}
    <ClosingIn {scene} />
  {/if}
  {#if more > 0 && board !== "open"}<b class="centred">{t("page.players.more", { count: more })}</b>{/if}

  {#if board === "open" && !discreet}
    <Bench
      players={room.players}
      raisedId={guesses.at(-1)?.playerId}
      size={projected && room.players.length <= 18 ? 3.2 : 2.2}
    >
      {#snippet sign({ id })}
        {const guess = $derived(guesses.findLast(({ playerId }) => playerId === id))}
        {#if guess}{#key guess.id}<span class="middle pop">
              <Answer guess={{ ...guess, attempt: guess.id }} />
            </span>{/key}{/if}
      {/snippet}
    </Bench>
  {:else}
    {#if hasLeaderList}
      <ol class="bare leaders" aria-label={t("page.guess.stage.leading")}>
        {#each beat === "playing" || beat === "winner" ? leaders.slice(0, LEADERS) : [] as leader (leader.playerId)}
          <li class="inline pop">
            <Place place={leader.place ?? 0} />
            <Avatar player={leader.player} />
            <span>
              <Name player={leader.player} width={5.5} /> <small>{resultText(leader, round)}</small>
            </span>
          </li>
        {/each}
      </ol>
    {/if}
    <!-- A class is all there to be seen, in an order that says nothing. -->
    {#if discreet}<Bench players={room.players} size={1.9} />{/if}
  {/if}
</StagePanel>
{#if projected && sound !== "playing"}
  <Spoken text={heading} {sound} />
  {#if sound === "cheer"}<Confetti />{/if}
{/if}

<style>
  .count {
    font-size: 0.7em;
    font-weight: 500;
  }
  .count b {
    font-size: 1.7em;
  }
  .leaders {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    min-height: 2.7em;
  }
  li {
    gap: 0.25em;
    padding: 0.2em 0.5em 0.3em 0.35em;
    border-radius: 0.8em;
    background: var(--surface);
  }
  li span {
    max-width: 6em;
  }
  small {
    display: block;
    font-size: 0.75em;
    line-height: 1.1;
  }
</style>
