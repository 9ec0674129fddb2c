<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { stayAwake } from "../../app/stay-awake.ts";
  import { t } from "../../app/text.ts";
  import { address, RoomInvite } from "../../components/address.svelte.ts";
  import { watchMembership } from "../../components/membership.svelte.ts";
  import { isShut, seesEveryone } from "../../components/players.ts";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import RoomCode from "../../components/RoomCode.svelte";
  import { loadParts, partsOf } from "../../games/registry.ts";
  import Backdrop from "../../ui/Backdrop.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Logo from "../../ui/Logo.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Countdown from "../room/Countdown.svelte";
  import HostBar from "./HostBar.svelte";
  import MatchLeaders from "./MatchLeaders.svelte";
  import Welcome from "./Welcome.svelte";

  let { room }: { room: Room } = $props();
  const { phase, match } = $derived(room);
  const isMatch = $derived(match.rounds > 1);
  const finale = $derived(phase === "results" && !reveal.isOn && isMatch && match.over);
  const Round = $derived(partsOf(room.game, "bigScreen"));
  const { scoresDuringPlay, isSplit } = $derived(partsOf(room.game, "play"));

  const invite = new RoomInvite(() => room);

  watchMembership(() => room);
  reveal.follow(
    () => room,
    () => partsOf(room.game, "play").revealSteps?.(room),
  );

  $effect(stayAwake);
  $effect(() => {
    document.documentElement.classList.add("projected");
    return () => document.documentElement.classList.remove("projected");
  });
</script>

<svelte:head><title>{t("page.bigScreen.tabTitle", { code: room.code })}</title></svelte:head>

<div class="big-screen">
  <header class="row apart">
    <Logo />
    {#if isMatch && (phase === "playing" || phase === "results")}<b>
        {t("page.match.round", { round: match.round, rounds: match.rounds })}
      </b>{/if}
    {#if phase !== "lobby" && isShut(room)}
      <p class="row"><Icon name="lock" /> {t("page.invite.locked")}</p>
    {:else if phase !== "lobby"}
      <p class="row">
        <Sentence key="page.bigScreen.joinAt" address={address.short}>
          {#snippet code()}
            {#if invite.groupCode}<b dir="ltr" translate="no">{invite.groupCode}</b>{:else}<RoomCode
                code={room.code}
                size="1.4rem"
              />{/if}
          {/snippet}
        </Sentence>
      </p>
    {/if}
    {#if room.invite && match.over && !reveal.isOn}
      <p class="invitation centred">{t("page.invitation.onScreen", { name: room.invite.name })}</p>
    {/if}
  </header>
  <main class={phase}>
    {#if room.projected}
      {const excerpt = $derived(room.projected)}
      <Loading load={() => loadParts("review")}>
        {const coaching = $derived(partsOf(excerpt.game, "review")?.coaching)}
        <section class="card stack">
          {#if coaching}<coaching.Excerpt {excerpt} />{/if}
        </section>
      </Loading>
    {:else if phase === "lobby" && match.over}
      <MatchLeaders {room} podium />
    {:else if phase === "lobby" || !room.round}
      <Welcome {room} />
      {#if match.round > 0}<MatchLeaders {room} />{/if}
    {:else if phase === "countdown"}
      <Backdrop />
      <Countdown room={isSplit?.(room.round) ? { ...room, round: null } : room} />
    {:else}
      {#if finale}<MatchLeaders {room} podium />{/if}
      <Round {room} round={room.round} beside={finale} />
      {#if isMatch && !finale && !reveal.isOn && (phase === "results" || (scoresDuringPlay && seesEveryone(room)))}<MatchLeaders
          {room}
        />{/if}
    {/if}
  </main>
  <HostBar {room} />
  <ReactionShower {room} />
</div>

<style>
  .big-screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.8rem;
    min-height: var(--screen-height);
    padding: 0.7rem min(1.4rem, 3vw) 0.9rem;
    overflow-x: clip;
  }
  header,
  p {
    gap: 0.2rem 0.4rem;
  }
  header {
    font-size: 1.35rem;
  }
  p {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .invitation {
    flex-basis: 100%;
    font-weight: 600;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }
  main > :global(*) {
    min-width: 0;
  }
  section {
    --gap: 0.5rem;
    flex: 1;
    align-content: safe center;
    padding-block: 0.6rem;
    overflow: auto;
  }
  .countdown {
    justify-content: center;
  }

  /* On a projector everything is sized from the screen, so that one layout fits them all without scrolling. */
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    :global(html.projected) {
      font-size: min(1.55vw, 2.75vh);
    }
    .big-screen {
      height: var(--screen-height);
    }
    main {
      flex-direction: row;
    }
  }
</style>
