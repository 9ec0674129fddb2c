<!-- @component The round as everyone may see it: on the big screen, and on the phone of someone who is done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { cue } from "../../app/cues.ts";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Bullseye from "./Bullseye.svelte";
  import Goal from "./Goal.svelte";
  import Names from "./Names.svelte";
  import { dartsOf } from "./standings.ts";
  import { layOut } from "./table.ts";
  import Tiles from "./Tiles.svelte";
  import { SIGN_TEXT } from "./wording.ts";

  const MOST_LISTED = 12;

  let { room, round, youId, children }: InRound<"target"> & { youId?: string; children?: Snippet } = $props();
  const { tiles, signs, hits, playing, looking, distances } = $derived(round);
  const hitters = $derived(
    dartsOf(round).flatMap(({ playerId, distance }) =>
      playerId && distance === 0 ? [playerIn(room, playerId)] : [],
    ),
  );
  const closeness = $derived(distances.join());

  $effect(() => {
    if (closeness && !youId) cue("lock");
  });
</script>

<section class={["card spotlit stage", { wide: !youId }]} aria-label={t("page.target.title")}>
  <Goal {room} {round} />
  <div class="tiles">
    <Tiles places={layOut(tiles, []).places} target={round.target ?? 0} />
    <p class="signs muted centred" dir="ltr">{signs.map((sign) => SIGN_TEXT[sign]).join(" ")}</p>
  </div>
  <div class="bullseye"><Bullseye {room} {round} {youId} /></div>
  <div class="stack tighter news centred">
    {#if !youId && hits > 0}
      <h2>{t("page.target.onTarget")}</h2>
      <Names players={hitters.slice(0, MOST_LISTED)} count={hits} mostNamed={3} />
    {:else if !youId}
      <p>
        <b>{distances[0] ? t("page.target.nearest", { distance: distances[0] }) : t("rules.target.party")}</b>
      </p>
    {/if}
    {@render children?.()}
    <p class="muted">{t("page.target.looking", { looking })}</p>
  </div>
  <Spoken
    text={hits > 0 ? t("page.target.hits", { hits, playing }) : null}
    sound={youId ? undefined : "cheer"}
  />
</section>

<style>
  .stage {
    --goal-size: 1.15rem;
    --board-size: 15.5rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.5rem min(0.7rem, 3vw) 0.7rem;
  }
  .tiles {
    --row-height: 1.9em;
    font-size: min(1.4rem, 7vw);
  }
  .signs {
    display: none;
    font-weight: 600;
    word-spacing: 0.5em;
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    .wide {
      --goal-size: 2.4rem;
      --board-size: 25.5rem;
      flex: 10;
      grid-template: auto 1fr auto auto / minmax(0, 1fr) var(--board-size);
      align-items: center;
      column-gap: 1.5rem;
      padding: 0.6rem 1.35rem 0.8rem;
      font-size: 1.4rem;
    }
    .wide > :global(header) {
      grid-area: 1 / 1 / auto / -1;
    }
    .wide .bullseye {
      grid-area: 1 / 2 / -1;
    }
    .wide .tiles {
      font-size: 2.6rem;
    }
    .wide .signs {
      display: block;
      font-size: 2rem;
      line-height: 1;
    }
    /* It has room for the names from the start, so that the first hit moves nothing. */
    .wide .news {
      --gap: 0.2rem;
      align-content: center;
      min-height: 7.4rem;
      font-size: 1.2rem;
    }
  }
</style>
