<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { cue } from "../../app/cues.ts";
  import { sentences, t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { strangersIn } from "../../components/players.ts";
  import Example from "../../games/Example.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { toneAt } from "../../ui/tones.ts";
  import RuleTags from "./RuleTags.svelte";

  let { room }: { room: Room } = $props();
  const { round, rounds, introMessage, kind } = $derived(room.match);
  const intro = $derived(introMessage && t(introMessage));
  const seconds = $derived(Math.max(1, secondsUntil(room.round?.endsAt ?? 0)));
  const heading = $derived.by(() => {
    const names = strangersIn(room).map(shownName);
    if (names.length > 0 && room.you.inRound) return t("page.rivals.found", { names });
    if (kind && round === rounds) return t("page.party.finale");
    return rounds > 1 ? t("page.match.round", { round, rounds }) : t("page.round.getReady");
  });

  $effect(() => {
    if (seconds) cue("tick");
  });
</script>

<section class="stack centred">
  <Headline>{heading}</Headline>
  <div class="count" role="timer" aria-label={t("page.round.startsIn")}>
    {#key seconds}
      <div class="pop"><Tile tone={toneAt(seconds - 1)} tilt={seconds % 2 ? -5 : 5}>{seconds}</Tile></div>
    {/key}
  </div>
  {#if intro}<p>{intro}</p>{/if}
  <RuleTags {room} />
  <Example {room} />
  <Spoken
    text={sentences(
      heading,
      intro ?? t("page.room.spokenRules", { rules: partsOf(room.game, "play").summary(room) }),
    )}
  />
</section>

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
</style>
