<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { router } from "../../app/router.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { strangersIn } from "../../components/players.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import Example from "../../games/Example.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Count from "./Count.svelte";
  import { roundTitle } from "./flow.ts";
  import Introduction from "./Introduction.svelte";
  import RuleTags from "./RuleTags.svelte";

  let { room }: { room: Room } = $props();
  const onScreen = $derived(router.route.screen === "big-screen");
  const { summary, seatingIn } = $derived(partsOf(room.game, "play"));
  const { round, rounds, introMessage, kind, endless } = $derived(room.match);
  const intro = $derived(introMessage && t(introMessage));
  const seconds = $derived(Math.max(1, secondsUntil(room.round?.endsAt ?? 0) ?? 0));
  const Seating = $derived(room.round && seatingIn?.(room.round));
  /** In a Party match the room has been shown the example, and when the winner stays on, it has seen the game. */
  const isKnown = $derived(kind !== undefined || (endless && round > 1));
  const heading = $derived.by(() => {
    const names = strangersIn(room).map(shownName);
    if (names.length > 0 && room.you.inRound) return t("page.rivals.found", { names });
    if (kind && round === rounds) return t("page.party.finale");
    return rounds > 1 ? roundTitle(room) : t("page.round.getReady");
  });
</script>

{#snippet count()}
  <div class="count"><Count {seconds} /></div>
{/snippet}

{#if room.introduction}
  <Introduction {room} introduction={room.introduction} {heading} {onScreen} />
{:else if Seating && room.round}
  <section class="stack tight centred seating">
    <div class="row centred">
      <Headline>{heading}</Headline>
      {@render count()}
    </div>
    <Seating {room} round={room.round} {onScreen} />
  </section>
{:else}
  <section class={["stack centred", { isKnown, onScreen }]}>
    <Headline>{heading}</Headline>
    {@render count()}
    {#if intro}<p>{intro} <ReadAloud text={!onScreen && intro} /></p>{/if}
    <div class="rules"><RuleTags {room} /></div>
    {#if !isKnown}<div class="example"><Example {room} /></div>{/if}
    <Spoken text={sentences(heading, intro ?? t("page.room.spokenRules", { rules: summary(room) }))} />
  </section>
{/if}

<style>
  .count {
    margin-block: 0.1em 0.2em;
    font-size: min(4.5rem, 22.5vw);
    line-height: 1;
  }
  p {
    font-size: min(1.5rem, 10vw);
    font-weight: 600;
    text-wrap: balance;
  }
  .seating {
    flex: 1;
    align-content: safe center;
  }
  .seating .count {
    font-size: min(2rem, 10vw);
  }
  .isKnown {
    margin-top: 7vh;
  }
  .isKnown .count {
    font-size: min(7rem, 35vw);
  }
  .onScreen {
    align-content: safe center;
    margin-top: 0;
  }
  .isKnown.onScreen :global(h1),
  .isKnown.onScreen p {
    font-size: min(2.4rem, 8vw);
  }
  .isKnown.onScreen .rules {
    font-size: min(1.4rem, 5vw);
  }
  @media (min-width: 56rem) {
    .onScreen:not(.isKnown) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .onScreen .example {
      grid-area: 1 / 2 / span 4;
    }
  }
</style>
