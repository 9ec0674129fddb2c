<!-- @component Bluff's picture. The keeper's own browser may be showing it, so it takes only what all can see. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { isDiscreet, nameIn, playerIn } from "../../components/players.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import Bench from "../../components/stage/Bench.svelte";
  import StagePanel from "../../components/stage/StagePanel.svelte";
  import Art from "../../ui/Art.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Reel from "../../components/example/Reel.svelte";
  import { BLUFF_EXAMPLE } from "./example.ts";
  import type { InRound } from "../game.ts";
  import Answer from "./Answer.svelte";
  import Keeper from "./Keeper.svelte";
  import Reveal from "./Reveal.svelte";
  import Table from "./Table.svelte";
  import { waitingText } from "./wording.ts";

  let { room, round, projected = false }: InRound<"bluff"> & { projected?: boolean } = $props();
  const { keeperId, guesses, stage, ending, lieAt, turn, calls = [] } = $derived(round);
  const step = $derived(ending ? reveal.step : -1);
  const last = $derived(guesses.at(-1));
  const heading = $derived(
    ending
      ? t("page.bluff.reveal.ending", {
          ending,
          name: nameIn(room, last?.playerId ?? ""),
          count: guesses.length,
        })
      : waitingText(room, round),
  );
  const guessers = $derived(room.players.filter(({ id }) => id !== keeperId));
  const finderId = $derived(ending === "hit" ? last?.playerId : undefined);
</script>

<StagePanel {projected}>
  {#snippet before()}
    {#if projected && !ending && !round.keeperGone}<small>{t("page.bluff.urge")}</small>{/if}
  {/snippet}
  {#snippet title()}{#key ending}<Headline>{heading}</Headline>{/key}{/snippet}
  {#snippet after()}{#if projected}<Clock endsAt={round.endsAt} />{/if}{/snippet}
  <div class={["middle scene", { projected }]}>
    <div class="keeper">
      <Keeper
        player={playerIn(room, keeperId)}
        answers={guesses.filter(({ feedback }) => feedback).length}
        tense={ending ? step < 2 : stage !== "guessing"}
        secret={step >= 1 ? round.secret : undefined}
        lied={step >= 2 && guesses.length > 0 ? lieAt !== undefined : undefined}
      />
    </div>
    <div class={["stack board", { alone: step === 0 || step === 1 }]}>
      {#if ending}
        <Reveal {room} {round} youId={projected ? undefined : room.you.id} />
      {:else if stage === "hiding"}
        <div class="example"><Reel storyboards={[BLUFF_EXAMPLE]} /></div>
      {:else}
        <Table {room} {keeperId} {guesses} faceless />
      {/if}
    </div>
  </div>
  <Bench
    players={guessers}
    raisedId={ending ? finderId : (turn ?? last?.playerId)}
    size={projected ? (guessers.length > 18 ? 2 : 3.4) : 2.2}
  >
    {#snippet sign({ id })}
      <!-- In a class the words say who called, and keep back what they must. -->
      {const call = $derived(step >= 3 && !isDiscreet(room) && calls.find(({ playerId }) => playerId === id))}
      {#if call}
        {const isRight = $derived(call.attempt === lieAt)}
        <span class="middle pop" aria-hidden="true">
          <Tile tone={isRight ? "mint" : "coral"}>
            <Icon name="mask" /><Icon name={isRight ? "check" : "close"} />
          </Tile>
        </span>
      {:else if id === finderId}
        <span class="middle pop crown"><Art name="crown" /></span>
      {:else if !ending && id === turn}
        <span class="middle pop" aria-hidden="true"><Tile>?</Tile></span>
      {:else if !ending && last && id === last.playerId}
        <span class="middle pop"><Answer guess={last} /></span>
      {/if}
    {/snippet}
  </Bench>
  {#if !ending && round.keeperGone}<p class="centred">{t("page.bluff.keeperGone")}</p>{/if}
</StagePanel>
{#if ending}<Spoken text={heading} sound="drumroll" />{/if}

<style>
  .scene {
    flex: 1;
    flex-wrap: wrap;
    gap: 0.5em 1.5em;
  }
  .keeper {
    font-size: 0.95em;
  }
  .board {
    --gap: 0.35em;
    flex: 1 1 16em;
    min-width: 0;
    text-align: center;
    transition: font-size 0.4s;
  }
  .crown {
    font-size: 1.7em;
  }
  @media (min-width: 56rem) {
    .projected .keeper {
      font-size: 1.75em;
    }
    .projected .board {
      flex-basis: 0;
      font-size: 1.45em;
    }
    /* Until there are words under them, the guesses have the stage to themselves. */
    .projected .alone {
      font-size: 2.1em;
    }
    .projected .example {
      font-size: 0.7em;
    }
  }
</style>
