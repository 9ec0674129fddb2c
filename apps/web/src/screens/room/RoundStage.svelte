<!-- @component A round from its first move to its results: the game's own part, and what every game shares. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { ComponentProps } from "svelte";
  import { t } from "../../app/text.ts";
  import { isFullyInCharge, isInCharge } from "../../components/players.ts";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { partsOf, withParts } from "../../games/registry.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import NextStep from "./NextStep.svelte";
  import PartySuggestion from "./PartySuggestion.svelte";
  import Podium from "./Podium.svelte";
  import Scoreboard from "./Scoreboard.svelte";

  interface Props extends ComponentProps<typeof NextStep> {
    round: NonNullable<Room["round"]>;
  }

  let { room, round, open }: Props = $props();
  const { Round } = $derived(partsOf(room.game, "play"));
  const over = $derived(room.phase === "results" && !reveal.isOn);
  const isStale = $derived(
    over &&
      room.match.over &&
      round.number >= 2 &&
      !room.options.party &&
      !room.public &&
      !room.challenge &&
      !room.lesson,
  );
  const isMatch = $derived(room.match.rounds > 1 && !room.challenge);
  const finale = $derived(over && isMatch && room.match.over);
  const remark = $derived(room.you.remark ? t(room.you.remark) : null);
</script>

{#if room.challenge && room.match.over && room.group}
  <Lazy
    load={() => import("../challenge/ChallengeResult.svelte")}
    props={{ challenge: room.challenge, group: room.group }}
  />
{:else if room.challenge && room.match.over}
  <Lazy load={() => import("../challenge/DailyResult.svelte")} props={{ room, challenge: room.challenge }} />
{:else if finale}
  <Podium {room}>
    <NextStep {room} {open} />
  </Podium>
{/if}

<Round {room} {round}>
  {#snippet next()}
    {#if remark}<p class="centred pop"><b>{remark}</b></p>{/if}
    <Spoken text={remark} />
    {#if over && !finale}<NextStep {room} {open} />{/if}
  {/snippet}
  {#snippet aside()}
    {#if isMatch && !reveal.isOn}<Scoreboard {room} />{/if}
    <ReactionBar {room} />
    {#if isStale && isInCharge(room)}<PartySuggestion code={room.code} />{/if}
  {/snippet}
</Round>

{#if over}
  <Lazy
    load={() => withParts(import("./RoundExtras.svelte"), "review")}
    props={{ room, exports: !finale && !room.challenge && isFullyInCharge(room) }}
  />
{/if}
