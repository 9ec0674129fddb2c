<script lang="ts">
  import { t } from "../../app/text.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import RoundResult from "../../components/RoundResult.svelte";
  import { placed } from "../../components/standings.ts";
  import Waiting from "../../ui/Waiting.svelte";
  import type { RoundProps } from "../game.ts";
  import Best from "./Best.svelte";
  import Found from "./Found.svelte";
  import Playing from "./Playing.svelte";
  import Reveal from "./Reveal.svelte";
  import Stage from "./Stage.svelte";
  import { leadersOf, mayName } from "./standings.ts";
  import { progressText, scoreText } from "./wording.ts";

  let { room, round, bar, next, aside }: RoundProps<"target"> = $props();
  const { standing, way, ending } = $derived(round);
  const youId = $derived(room.you.id);
  const leaders = $derived(leadersOf(round));
  const rows = $derived(
    placed(round).filter(({ playerId }) => playerId === youId || mayName(round, playerId)),
  );
  const how = $derived.by(() => {
    const { accuracy = 0, distance } = standing ?? {};
    return accuracy === 100 ? "shortest" : distance === 0 ? "hit" : accuracy > 0 ? "near" : "far";
  });
</script>

{#snippet status()}{progressText(room)}{/snippet}
{#snippet top()}{@render bar({ status })}{/snippet}

{#if standing?.status === "looking"}
  <Playing {room} {round} bar={top} />
{:else if !ending}
  <div class="stack narrow">
    {@render top()}
    <Stage {room} {round} {youId}>
      {#if way}<Best {way} target={round.target ?? 0} />{/if}
      <Waiting>{t("page.target.waiting")}</Waiting>
    </Stage>
    {@render next()}
    {@render aside()}
  </div>
{:else if reveal.isOn}
  <div class="stack narrow" style:--width="40rem">
    <Reveal {room} {round} />
    {@render aside()}
  </div>
{:else}
  <div class="columns">
    <RoundResult
      {room}
      {leaders}
      {rows}
      label={t("page.guess.standings.placings")}
      accuracy={standing?.accuracy}
      isGood={standing?.distance === 0}
      isStopped={ending === "stopped"}
      alone={standing && round.playing === 1 ? t("page.target.alone", { how }) : undefined}
    >
      {#snippet score(row)}<b>{scoreText(row)}</b>{/snippet}
      {@render next()}
    </RoundResult>
    <div class="stack">
      {#if !room.discussion}<Found {room} {round} />{/if}
      {@render aside()}
    </div>
  </div>
{/if}
