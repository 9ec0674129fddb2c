<!-- @component The match's standings: beside a round, or on the `whole` stage while they move. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { flip } from "svelte/animate";
  import { cue } from "../../app/cues.ts";
  import { shownName } from "../../app/names.ts";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import { seesEveryone } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Place from "../../ui/Place.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import { toneOf } from "../../ui/tones.ts";
  import { countUp } from "../room/count-up.ts";
  import Gain from "../room/Gain.svelte";
  import { isEveryoneListed, rankedOnStage } from "../room/line-up.ts";
  import { show } from "../room/show.svelte.ts";

  const MOST = { whole: 36, beside: 8 };
  const LAYOUTS = [
    { upTo: 3, columns: 1, size: 2.9 },
    { upTo: 5, columns: 1, size: 1.9 },
    { upTo: 8, columns: 1, size: 1.25 },
    { upTo: 14, columns: 2, size: 1.4 },
    { upTo: 24, columns: 3, size: 1.25 },
  ];

  let { room, whole = false }: { room: Room; whole?: boolean } = $props();
  const { placesOnStage } = $derived(room.policy);
  const ranked = $derived(rankedOnStage(room));
  const most = $derived(placesOnStage ?? (whole ? MOST.whole : MOST.beside));
  // Where only a few are placed, someone who has dropped out of them must not be seen to fall.
  const rows = $derived(
    placesOnStage
      ? countUp(ranked.slice(0, most), show.counted, false)
      : countUp(ranked, show.counted, seesEveryone(room) && isEveryoneListed(room)).slice(0, most),
  );
  const best = $derived(ranked[0]?.points ?? 0);
  const { columns, size } = $derived(
    whole
      ? (LAYOUTS.find(({ upTo }) => rows.length <= upTo) ?? { columns: 4, size: 1.1 })
      : { columns: 1, size: rows.length <= 5 ? 1.2 : 1 },
  );
  const footnote = $derived.by(() => {
    const [last, rest] = [ranked[most - 1], ranked.slice(most)];
    if (!last || rest.length === 0) return null;
    if (!placesOnStage)
      return t("page.players.more", { count: Math.max(rest.length, room.playerCount - most) });
    const tied = rest.filter(({ place }) => place === last.place).length;
    return tied > 0
      ? t("page.bigScreen.level", { counted: isEveryoneListed(room), tied, points: last.points })
      : null;
  });

  const front = $derived(
    rows
      .slice(0, 3)
      .map(({ player }) => player.id)
      .join(),
  );
  let before: string | undefined;
  $effect(() => {
    if (whole && before !== undefined && before !== front) cue("overtake");
    before = front;
  });
</script>

<Spotlight flex={whole ? 1 : "none"}>
  <svelte:element this={whole ? "h1" : "h2"}>{t("page.bigScreen.leaders")}</svelte:element>
  {#if best > 0}
    <ol
      class={["bare", { whole, single: whole && columns === 1 }]}
      aria-label={t("page.bigScreen.leaders")}
      style:--size="{size}rem"
      style:--rows={Math.ceil(rows.length / columns)}
      data-shrinks
    >
      {#each rows as row (row.player.id)}
        {const { player, place, points, left } = $derived(row)}
        <li class="inline" animate:flip={{ duration: motionMs(450) }}>
          <i style:width="{(100 * points) / best}%" style:background="var(--{toneOf(player.id)})"></i>
          <span class={["place", { unplaced: points === 0 }]}><Place {place} /></span>
          <Avatar {player} />
          <span class="name">
            <bdi translate="no" style:--letters={shownName(player).length}>{shownName(player)}</bdi>
            {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
            {#if left}<span class="tag">{t("page.match.left")}</span>{/if}
          </span>
          {#if whole}<small><Gain row={columns > 2 ? { ...row, climbed: 0 } : row} /></small>{/if}
          <b aria-hidden="true">{formatNumber(points)}</b>
          <span class="visually-hidden">{t("page.match.points", { points })}</span>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted">{t("page.bigScreen.noPoints")}</p>
  {/if}
  {#if footnote}<p class="muted">{footnote}</p>{/if}
</Spotlight>

<style>
  h1 {
    font-size: min(1.8rem, 10vw);
  }
  ol {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 0.22em 0.5em;
    font-size: min(1.1rem, 5vw);
  }
  li {
    position: relative;
    isolation: isolate;
    gap: 0.3em;
    padding-block: 0.1em;
    padding-inline: 0.3em 0.5em;
    border-radius: 0.6em;
    background: var(--cream);
    color: var(--ink);
    text-align: start;
  }
  i {
    position: absolute;
    z-index: -1;
    inset-block: 0;
    inset-inline-start: 0;
    border-radius: inherit;
    transition: width 0.3s ease-out;
  }
  .place {
    display: flex;
    font-size: 0.9em;
  }
  .unplaced {
    visibility: hidden;
  }
  .name {
    flex: 1;
    min-width: 0;
    font-weight: 600;
    line-height: 1;
  }
  .tag {
    font-size: 0.65em;
  }
  small {
    font-size: 0.75em;
  }
  b {
    flex: none;
    min-width: 1.2em;
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: end;
  }
  @media (min-width: 56rem) {
    ol {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-rows: repeat(var(--rows), auto);
      font-size: var(--size);
    }
    ol:not(.single) bdi {
      font-size: clamp(0.68em, 7em / var(--letters), 1em);
    }
    ol:not(.whole) {
      row-gap: 0.4em;
    }
    ol:not(.whole),
    p {
      width: 14.5rem;
    }
    p {
      align-self: center;
    }
    .whole ~ p {
      width: auto;
    }
    .single {
      padding-inline: 8%;
    }
  }
</style>
