<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { stayAwake } from "../../app/stay-awake.ts";
  import { t } from "../../app/text.ts";
  import { address, RoomInvite } from "../../components/address.svelte.ts";
  import JoinHelp from "../../components/JoinHelp.svelte";
  import Locked from "../../components/Locked.svelte";
  import { watchMembership } from "../../components/membership.svelte.ts";
  import { isShut, seesEveryone } from "../../components/players.ts";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import RoomCode from "../../components/RoomCode.svelte";
  import Example from "../../games/Example.svelte";
  import { loadParts, partsOf } from "../../games/registry.ts";
  import Backdrop from "../../ui/Backdrop.svelte";
  import { container } from "../../ui/container.ts";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Logo from "../../ui/Logo.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { titleOf } from "../group/group.ts";
  import Countdown from "../room/Countdown.svelte";
  import { isCovered, roundTitle } from "../room/flow.ts";
  import Paused from "../room/Paused.svelte";
  import RuleTags from "../room/RuleTags.svelte";
  import { fitPanels } from "./fit.ts";
  import HostBar from "./HostBar.svelte";
  import MatchLeaders from "./MatchLeaders.svelte";

  const NAMES_SHOWN = 40;
  const NAMES_BESIDE_EXAMPLE = 12;

  let { room }: { room: Room } = $props();
  const { phase, match } = $derived(room);
  const isMatch = $derived(match.rounds > 1);
  const finale = $derived(phase === "results" && !reveal.isOn && isMatch && match.over);
  const Round = $derived(partsOf(room.game, "bigScreen"));
  const { scoresDuringPlay } = $derived(partsOf(room.game, "play"));

  const invite = new RoomInvite(() => room);
  const { link, groupCode } = $derived(invite);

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

  // The newest names are shown, so that whoever has just joined sees theirs.
  const shown = $derived(room.players.slice(-NAMES_SHOWN));
</script>

<svelte:head><title>{t("page.bigScreen.tabTitle", { code: room.code })}</title></svelte:head>

<!-- The lobby: how to join, and names popping in. -->
{#snippet lobby()}
  <section class="card join" {@attach container}>
    {#if isShut(room)}
      <h1 class="visually-hidden">{t("page.room.title", { code: room.code })}</h1>
      <div class="shut"><Locked {room} /></div>
    {:else}
      <h1><small class="muted">{t("page.bigScreen.addressLabel")}</small> {address.short}</h1>
      <RoomCode code={room.code} size="12.4 * var(--cqi)" />
      <QrCode text={link} label={t("page.invite.qrCode", { link })} width="13rem" />
      {#if room.options.admitOne}<b>{t("page.invite.oneMore")}</b>{:else}<JoinHelp />{/if}
    {/if}
  </section>
  <section class="crowd">
    <h2>
      {titleOf({ ...room, party: room.options.party })}
      <span class="muted">{t("page.players.count", { count: room.playerCount })}</span>
    </h2>
    <RuleTags {room} />
    {#if shown.length <= NAMES_BESIDE_EXAMPLE}<Example {room} />{/if}
    {#if groupCode && !isShut(room)}<p><Sentence key="page.invite.newcomer" code={groupCode} /></p>{/if}
    {#if shown.length === 0}
      <div class="nobody"><Waiting>{t("page.bigScreen.scan")}</Waiting></div>
    {:else}
      <ul
        class={["bare", { few: shown.length <= 8, many: shown.length > 27 }]}
        aria-label={t("page.players.label")}
        data-shrinks
      >
        {#each shown as player (player.id)}<li class="pop"><PlayerName {player} /></li>{/each}
      </ul>
    {/if}
    {#if room.playerCount > shown.length}<b>
        {t("page.players.more", { count: room.playerCount - shown.length })}
      </b>{/if}
  </section>
{/snippet}

<div class="big-screen">
  <header class="row apart">
    <Logo />
    {#if isMatch && (phase === "playing" || phase === "results")}<b>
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
    {#if room.invite && match.over && !reveal.isOn}
      <p class="invitation centred">{t("page.invitation.onScreen", { name: room.invite.name })}</p>
    {/if}
  </header>
  <main class={phase} {@attach fitPanels}>
    {#if room.projected}
      {const excerpt = $derived(room.projected)}
      <Loading load={() => loadParts("review")}>
        {const coaching = $derived(partsOf(excerpt.game, "review")?.coaching)}
        <section class="card stack excerpt">
          {#if coaching}<coaching.Excerpt {excerpt} />{/if}
        </section>
      </Loading>
    {:else if phase === "lobby" && match.over}
      <MatchLeaders {room} podium />
    {:else if phase === "lobby" || !room.round}
      {@render lobby()}
      {#if match.round > 0}<MatchLeaders {room} />{/if}
    {:else if room.pause && isCovered(room)}
      <Paused {room} pause={room.pause} onScreen />
    {:else if phase === "countdown"}
      {#if !room.introduction}<Backdrop />{/if}
      <Countdown {room} />
    {:else if finale}
      <MatchLeaders {room} podium />
    {:else}
      <Round {room} round={room.round} />
      {#if isMatch && !reveal.isOn && (phase === "results" || (scoresDuringPlay && seesEveryone(room)))}<MatchLeaders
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
  main {
    display: flex;
    flex-direction: column;
    gap: 1rem;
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
  .join,
  .crowd {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.6rem;
    text-align: center;
  }
  .join {
    container-type: inline-size;
    flex: 2;
    justify-content: space-evenly;
    padding-block: 0.8rem 0.2rem;
  }
  h1 {
    font-size: min(2.1rem, calc(9 * var(--cqi)));
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 1.2rem;
    font-weight: 500;
  }
  .crowd {
    flex: 3.4;
  }
  h2 {
    font-size: min(2rem, 10vw);
  }
  h2 span {
    margin-inline: 0.3em;
    white-space: nowrap;
  }
  ul,
  .nobody {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 0.35em;
    width: 100%;
    font-size: min(1.25rem, 8vw);
    align-items: center;
  }
  .few {
    font-size: min(1.7rem, 8vw);
  }
  li {
    display: flex;
    max-width: 100%;
    padding-block: 0.15em;
    padding-inline: 0.15em 0.6em;
    border: var(--border);
    border-radius: 1.2em;
    background: var(--surface);
    line-height: 1.2;
  }
  .shut {
    font-size: 1.5rem;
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
    /* A long name stays larger on two lines than on one. */
    ul:not(.few) li {
      min-width: min-content;
      max-width: 32%;
    }
    ul.many li {
      max-width: 24%;
    }
  }
</style>
