<!-- @component An ending without places: a star for each round that has been played, and those who played it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../app/names.ts";
  import { t } from "../app/text.ts";
  import Art from "../ui/Art.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import Spoken from "../ui/Spoken.svelte";
  import Spotlight from "../ui/Spotlight.svelte";
  import Cast from "./Cast.svelte";

  const MOST = { stars: 12, players: 40 };
  const STAR_SECONDS = 0.45;

  interface Props {
    room: Room;
    /** It ends the match, and not only a round. */
    isFinal?: boolean;
    /** The big screen shows everyone, and a player's own device shows them. */
    onScreen?: boolean;
  }

  let { room, isFinal = false, onScreen = false }: Props = $props();
  const { match, you, playerCount } = $derived(room);
  const isOwn = $derived(!onScreen && you.role === "player");
  const players = $derived(
    room.players.toSorted((a, b) => shownName(a).localeCompare(shownName(b))).slice(0, MOST.players),
  );
  const stars = $derived(Math.min(MOST.stars, match.over || match.endless ? match.round : match.rounds));
  const heading = $derived(isFinal ? t("page.calm.end", { own: isOwn }) : t("page.calm.roundDone"));
  const played = $derived(t("page.calm.played", { rounds: match.round }));
</script>

<Spotlight flex={onScreen ? 5 : "none"}>
  <div class={["vertical together centred", { onScreen }]} data-shrinks>
    <h1 class="pop">{heading}</h1>
    <p class="row centred stars" aria-hidden="true">
      {#each { length: stars }, index (index)}
        <span
          class={index < match.round ? "lit" : "coming"}
          style:animation-delay="{(isFinal ? index : 0) * STAR_SECONDS}s"
        >
          <Art name="glowing-star" />
        </span>
      {/each}
    </p>
    {#if isOwn}<span class="own pop"><Avatar player={you} /></span>{/if}
    {#if isFinal}
      <p>
        <b>{played}</b>{#if isOwn && you.points > 0}<span class="block">
            {t("page.calm.earned", { points: you.points })}
          </span>{/if}
      </p>
    {/if}
    {#if !isOwn}
      <div class={["cast", { few: players.length <= 8, crowd: players.length > 24 }]}>
        <Cast label={t("page.players.label")} {players} />
      </div>
      {#if playerCount > players.length}<b>
          {t("page.players.more", { count: playerCount - players.length })}
        </b>{/if}
    {/if}
  </div>
  <Spoken text={heading} />
</Spotlight>

<style>
  .together {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: min(1.2rem, 5.4vw);
  }
  h1 {
    font-size: 1.7em;
  }
  .onScreen h1 {
    font-size: 2.1em;
  }
  .stars {
    gap: 0.15em;
    font-size: 2em;
  }
  .lit {
    animation: light 1.2s ease-out both;
  }
  .coming {
    opacity: 0.25;
    scale: 0.6;
    filter: grayscale(1);
  }
  .own {
    font-size: 2.6em;
  }
  .cast {
    width: 100%;
    font-size: 0.7em;
  }
  .onScreen .stars {
    font-size: 2.6em;
  }
  .onScreen .cast:not(.crowd) {
    font-size: 0.95em;
  }
  .onScreen .cast.few {
    font-size: 1.2em;
  }
  @keyframes light {
    from {
      opacity: 0;
      translate: 0 0.5em;
      scale: 0.3;
    }
  }
</style>
