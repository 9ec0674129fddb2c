<!-- @component A round's leaders on the stage. It has no steps, so that the match's podium stays an event. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Place from "../../ui/Place.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import Cast from "../Cast.svelte";
  import { mayBeCut } from "../players.ts";
  import Together from "../Together.svelte";
  import type { Leader } from "./leader.ts";

  const FEW = 3;
  /** Any more names would be too small to read from across a room. */
  const CHAMPIONS_SHOWN = 40;

  let { room, leaders }: { room: Room; leaders: Leader[] } = $props();
  const champions = $derived(leaders.filter(({ place }) => place === 1));
  const verdict = $derived.by(() => {
    const [[first], count, contest] = [champions, champions.length, "round"];
    if (!first) return t("page.bigScreen.nobodyWon", { contest });
    if (count === 1) return t("page.bigScreen.wins", { contest, name: shownName(first.player) });
    return count > FEW && !mayBeCut(room, count)
      ? t("page.bigScreen.champions", { count })
      : t("page.bigScreen.shared", { contest });
  });
  const rows = $derived([
    { label: t("page.match.podium"), isFirst: true, listed: champions.slice(0, CHAMPIONS_SHOWN) },
    { label: t("page.bigScreen.runnersUp"), isFirst: false, listed: leaders.slice(champions.length) },
  ]);
</script>

{#if room.you.calm}<Together {room} onScreen />{:else}
  <Spotlight flex={5}>
    <h1>{verdict}</h1>
    <div class="vertical rows" data-shrinks>
      {#each rows.filter(({ listed }) => listed.length > 0) as { label, isFirst, listed } (isFirst)}
        <div class={{ large: isFirst && listed.length <= FEW }}>
          <Cast {label} players={listed.map(({ player, place, detail }) => ({ ...player, place, detail }))}>
            {#snippet face(player)}
              <Avatar {player} named /><span class="place"><Place place={player.place} /></span>
            {/snippet}
            {#snippet note({ detail })}<small class="muted">{detail}</small>{/snippet}
          </Cast>
        </div>
      {/each}
    </div>
    {#if champions.length > CHAMPIONS_SHOWN}
      <b>{t("page.players.more", { count: champions.length - CHAMPIONS_SHOWN })}</b>
    {/if}
    <Spoken text={verdict} sound={leaders.length > 0 ? "win" : "loss"} />
  </Spotlight>{/if}

<style>
  h1 {
    font-size: min(2rem, 10vw);
  }
  .rows {
    flex: 1;
    gap: 0.8em;
    font-size: min(1.2rem, 5.4vw);
  }
  .large {
    font-size: 1.65em;
  }
  .place {
    position: absolute;
    inset-inline-start: -0.3em;
    top: 0;
    font-size: 0.4em;
  }
  small {
    flex-basis: 100%;
    font-size: 0.75em;
  }
</style>
