<!-- @component The round as everyone may see it: on the big screen, and on the phone of someone who is done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import { cueOnRise } from "../../components/stage/cues.svelte.ts";
  import StagePanel from "../../components/stage/StagePanel.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Bullseye from "./Bullseye.svelte";
  import Goal from "./Goal.svelte";
  import Names from "./Names.svelte";
  import { dartsOf } from "./standings.ts";
  import { layOut } from "./table.ts";
  import Tiles from "./Tiles.svelte";
  import { progressText, SIGN_TEXT } from "./wording.ts";

  const MOST_LISTED = 12;

  let { room, round, youId, children }: InRound<"target"> & { youId?: string; children?: Snippet } = $props();
  const { tiles, signs, hits, playing, looking, distances } = $derived(round);
  const hitters = $derived(
    dartsOf(round).flatMap(({ playerId, distance }) =>
      playerId && distance === 0 ? [playerIn(room, playerId)] : [],
    ),
  );
  const target = $derived(round.target ?? 0);
  const projected = $derived(youId === undefined);
  /** It grows whenever anybody gets nearer. */
  const closeness = $derived(distances.reduce((sum, distance) => sum + 1 / (1 + distance), 0));

  cueOnRise("lock", () => (projected ? closeness : 0));
  cueOnRise("cheer", () => (projected ? hits : 0));
</script>

<StagePanel {projected}>
  {#snippet before()}{#if projected}<p>{progressText(room)}</p>{/if}{/snippet}
  {#snippet title()}{/snippet}
  {#snippet after()}{#if projected}<Clock endsAt={round.endsAt} />{/if}{/snippet}
  <div class={["stage centred", { projected }]}>
    <Headline><Goal value={target} /></Headline>
    <div class="tiles">
      <Tiles places={layOut(tiles, []).places} {target} />
      <p class="signs muted" dir="ltr">{signs.map((sign) => SIGN_TEXT[sign]).join(" ")}</p>
    </div>
    <div class="bullseye"><Bullseye {room} {round} {youId} /></div>
    <div class="stack tighter news">
      {#if projected && hits > 0}
        <h2>{t("page.target.onTarget")}</h2>
        <Names players={hitters.slice(0, MOST_LISTED)} count={hits} mostNamed={3} />
      {:else if projected}
        <p>
          <b>
            {distances[0] ? t("page.target.nearest", { distance: distances[0] }) : t("rules.target.party")}
          </b>
        </p>
      {/if}
      {@render children?.()}
      <p class="muted">{t("page.target.looking", { looking })}</p>
    </div>
  </div>
  <Spoken text={hits > 0 ? t("page.target.hits", { hits, playing }) : null} />
</StagePanel>

<style>
  .stage {
    --goal-size: 1.15rem;
    --board-size: 15.5rem;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .tiles {
    --row-height: 1.9em;
    font-size: min(1.4rem, 7vw);
  }
  .signs {
    display: none;
    font-size: 2rem;
    font-weight: 600;
    line-height: 1;
    word-spacing: 0.5em;
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    .projected {
      --goal-size: 2.4rem;
      --board-size: 25.5rem;
      grid-template: 1fr auto auto / minmax(0, 1fr) var(--board-size);
      align-items: center;
      column-gap: 1.5rem;
      margin-top: -1.6rem;
    }
    .projected .bullseye {
      grid-area: 1 / 2 / -1;
    }
    .projected .tiles {
      font-size: 2.6rem;
    }
    .projected .signs {
      display: block;
    }
    /* It has room for the names from the start, so that the first hit moves nothing. */
    .projected .news {
      --gap: 0.2rem;
      align-content: center;
      min-height: 7.4rem;
      font-size: 1.2rem;
    }
  }
</style>
