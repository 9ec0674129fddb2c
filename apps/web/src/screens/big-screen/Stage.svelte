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
  import { isCovered, roundTitle } from "../room/flow.ts";
  import { hasStandings } from "../room/line-up.ts";
  import Paused from "../room/Paused.svelte";
  import { show } from "../room/show.svelte.ts";
  import { areRanked, teamsOnStage } from "../room/teams/standings.ts";
  import Discussion from "./Discussion.svelte";
  import Finale from "./Finale.svelte";
  import { fitPanels } from "./fit.ts";
  import { followTeacher } from "./following.svelte.ts";
  import Gathering from "./Gathering.svelte";
  import HostBar from "./HostBar.svelte";
  import Lanes from "./Lanes.svelte";
  import MatchLeaders from "./MatchLeaders.svelte";
  import Soundtrack from "./Soundtrack.svelte";
  import TeamLeaders from "./TeamLeaders.svelte";

  let { room }: { room: Room } = $props();
  const { phase, match } = $derived(room);
  const isMatch = $derived(hasStandings(room));
  /** A round's own result has the stage to itself first. */
  const isOnRound = $derived(reveal.isOn || show.beat === "round");
  const isOnStandings = $derived(show.beat === "standings" && !room.projected && !room.pause);
  const finale = $derived(phase === "results" && isMatch && match.over && !isOnRound);
  const Leaders = $derived(areRanked(teamsOnStage(room)) ? TeamLeaders : MatchLeaders);
  const Round = $derived(room.round?.lanes ? Lanes : partsOf(room.game, "bigScreen"));
  const showsLeaders = $derived(isMatch && !room.you.calm && !isOnRound && !show.beat);

  const invite = new RoomInvite(() => room);
  const { groupCode } = $derived(invite);

  watchMembership(() => room);
  followTeacher(() => room);
  reveal.follow(
    () => room,
    () => partsOf(room.game, "play").revealSteps?.(room),
  );
  show.follow(() => room);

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
    {#if match.rounds > 1 && (phase === "playing" || phase === "results")}<b>
        {roundTitle(room)}
      </b>{/if}
    {#if phase !== "lobby" && isShut(room)}
      <p class="row"><Icon name="lock" /> {t("page.invite.locked")}</p>
    {:else if phase !== "lobby"}
      <p class="row">
        <Sentence key="page.bigScreen.joinAt" address={address.short}>
          {#snippet code()}
            {#if groupCode}<b dir="ltr" translate="no">{groupCode}</b>{:else}<RoomCode
                code={room.code}
                size="min(1.4rem, 9vw)"
              />{/if}
          {/snippet}
        </Sentence>
      </p>
    {/if}
    <Soundtrack {room} />
    {#if room.invite && match.over && !isOnRound}
      <p class="invitation centred">{t("page.invitation.onScreen", { name: room.invite.name })}</p>
    {/if}
  </header>
  <main class={[phase, { covered: isOnStandings }]} {@attach fitPanels}>
    {#if room.projected}
      {const excerpt = $derived(room.projected)}
      <Loading load={() => loadParts("review")}>
        {const coaching = $derived(partsOf(excerpt.game, "review")?.coaching)}
        <section class="card stack excerpt">
          {#if coaching}<coaching.Excerpt {excerpt} />{/if}
        </section>
      </Loading>
    {:else if phase === "lobby" && match.over}
      <Finale {room} />
    {:else if phase === "lobby" || !room.round}
      <Gathering {room} {invite} />
      {#if match.round > 0 && !room.you.calm}<Leaders {room} />{/if}
    {:else if room.pause && isCovered(room)}
      <Paused {room} pause={room.pause} onScreen />
    {:else if phase === "countdown"}
      {#if !room.introduction}<Backdrop />{/if}
      <Countdown {room} />
    {:else if room.discussion}
      <Discussion {room} discussion={room.discussion} />
    {:else if finale}
      <Finale {room} />
    {:else}
      <Round {room} round={room.round}>
        {#snippet aside()}
          {#if showsLeaders && phase === "playing" && seesEveryone(room)}<Leaders {room} />{/if}
        {/snippet}
      </Round>
      {#if showsLeaders && phase === "results"}<Leaders {room} />{/if}
    {/if}
  </main>
  <!-- The round stays underneath, so that it does not celebrate again when it comes back. -->
  {#if isOnStandings}<div class="standings" {@attach fitPanels}><Leaders {room} whole /></div>{/if}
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
  header p {
    gap: 0.2rem 0.4rem;
  }
  header {
    font-size: min(1.35rem, 8vw);
  }
  header p {
    font-size: min(1.1rem, 8vw);
    overflow-wrap: anywhere;
  }
  .invitation {
    flex-basis: 100%;
    font-weight: 600;
  }
  main,
  .standings {
    grid-area: 2 / 1;
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }
  .covered {
    visibility: hidden;
  }
  .standings {
    animation: enter 0.35s ease-out;
  }
  @keyframes enter {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
  main > :global(*) {
    min-width: 0;
  }
  .excerpt {
    --gap: 0.5rem;
    flex: 1;
    align-content: safe center;
    padding-block: 0.6rem;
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
    main,
    .standings {
      flex-direction: row;
    }
  }
</style>
