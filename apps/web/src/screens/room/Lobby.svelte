<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import AddBot from "../../components/AddBot.svelte";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import Cast from "../../components/Cast.svelte";
  import Invite from "../../components/Invite.svelte";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import TeamName from "../../components/TeamName.svelte";
  import Example from "../../games/Example.svelte";
  import { hostNameIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Pinned from "../../ui/Pinned.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import CharacterPicker from "./CharacterPicker.svelte";
  import Missing from "./Missing.svelte";
  import OwnCharacter from "./OwnCharacter.svelte";
  import OwnName from "./OwnName.svelte";
  import Podium from "./Podium.svelte";
  import { leaveRoom } from "./presence.svelte.ts";
  import { lacksRival, roomTitle } from "./room.ts";
  import RoomMode from "./RoomMode.svelte";
  import RuleTags from "./RuleTags.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import SettingsEditor from "./SettingsEditor.svelte";
  import StartButton from "./StartButton.svelte";
  import TeamRosters from "./teams/TeamRosters.svelte";

  const OFFER_MS = 10_000;

  /** Past this many, a screen reader hears only every tenth arrival. */
  const NAMED_ALOUD = 6;
  const LARGE_FACES = 16;

  let { room, showRules }: { room: Room; showRules: () => void } = $props();
  let isPicking = $state(false);
  let editor = $state<HTMLElement>();
  const { players, playerCount, spectatorCount, you } = $derived(room);
  const hosting = $derived(you.may.includes("configure"));
  const arrivals = $derived(
    playerCount <= NAMED_ALOUD
      ? t("page.lobby.here", { count: players.length, names: players.map(shownName) })
      : t("page.lobby.manyHere", { count: Math.max(NAMED_ALOUD, Math.floor((playerCount - 1) / 10) * 10) }),
  );

  /** The wait for a stranger, which a bot can end. */
  const seeking = $derived(room.public && playerCount < 2);
  let offering = $state(false);

  $effect(() => {
    offering = false;
    if (!seeking) return;
    const timer = setTimeout(() => (offering = true), OFFER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet roster()}
  <Spotlight label={t("page.lobby.whoIsHere")}>
    <h2>
      {t("page.players.count", { count: playerCount })}
      {#if spectatorCount > 0}<small class="muted">
          {t("page.lobby.watching", { count: spectatorCount })}
        </small>{/if}
    </h2>
    {#if room.teams}
      <!-- A tap on the host's own name moves them, so their character is changed here. -->
      {#if hosting && you.role === "player"}<div class="own small">
          <OwnCharacter {you} onclick={() => (isPicking = true)} />
        </div>{/if}
      <TeamRosters {room} />
    {:else if playerCount === 0}
      <p class="muted">{t("page.lobby.empty")}</p>
    {:else}
      <div class={["cast", { hosting }]}>
        <Cast label={t("page.players.label")} {players} packed={players.length > LARGE_FACES}>
          {#snippet face(player)}
            {#if player.id === you.id}
              <OwnCharacter {you} onclick={() => (isPicking = true)} />
            {:else}
              {#key player.character}<span class="middle pop"><Avatar {player} named /></span>{/key}
            {/if}
          {/snippet}
          {#snippet note({ id, connected })}
            {#if id === you.id}<span class="tag you">{t("page.players.you")}</span>{/if}
            {#if id === room.hostId && id !== you.id && !room.public}<span
                role="img"
                aria-label={t("page.players.host")}
              >
                <Icon name="crown" />
              </span>{/if}
            {#if !connected}<small class="muted">{t("page.players.away")}</small>{/if}
          {/snippet}
        </Cast>
      </div>
    {/if}
    {#if playerCount > players.length && !room.teams}<p class="muted">
        {t("page.players.more", { count: playerCount - players.length })}
      </p>{/if}
    <OwnName {room} />
    <ReactionBar {room} />
    <Spoken text={arrivals} sound="join" />
  </Spotlight>
  {#if room.match.round > 0}<Scoreboard {room} />{/if}
{/snippet}

{#if seeking}
  <section class="card stack centred seeking">
    <RoomMode {room} />
    <Headline>{t("page.seeking.title")}</Headline>
    <Waiting>{t("page.seeking.waiting")}</Waiting>
    {#if offering}
      <p>{t("page.seeking.offer")}</p>
      <AddBot {room} onadded={(code) => session.ask("round:start", { code })} />
      <Spoken text={t("page.seeking.offer")} />
    {/if}
    <Button tone="quiet" onclick={() => leaveRoom(room.code)}>{t("page.seeking.stop")}</Button>
  </section>
{:else}
  <!-- A match that changed its game waits here, and can be ended here. -->
  {#if room.match.over}<Podium {room} />{/if}
  <div class="columns">
    {#if hosting}
      <div class="stack">
        <Missing {room} />
        <section class="card stack tighter">
          <Headline>{t("page.lobby.bringIn")}</Headline>
          <Invite {room} />
        </section>
        {@render roster()}
      </div>
      <div class="stack">
        <section class="card settings" aria-label={t("page.settings.title")} bind:this={editor}>
          <SettingsEditor {room} />
        </section>
        <BigScreenLink code={room.code} />
      </div>
    {:else}
      <div class="stack">
        <section class="card stack centred">
          <Headline>
            <Sentence key="page.lobby.youAreIn">
              {#snippet name()}<bdi translate="no">{shownName(room.you)}</bdi>{/snippet}
            </Sentence>
          </Headline>
          <div class="own"><OwnCharacter {you} onclick={() => (isPicking = true)} /></div>
          {#if you.teamId}
            {const teamId = $derived(you.teamId)}
            {#key teamId}
              <p class="team pop">
                <Sentence key="page.teams.yours">
                  {#snippet team()}<TeamName id={teamId} />{/snippet}
                </Sentence>
              </p>
            {/key}
          {/if}
          <Waiting>
            <Sentence key="page.lobby.waiting">
              {#snippet host()}<bdi translate="no">{hostNameIn(room)}</bdi>{/snippet}
            </Sentence>
          </Waiting>
        </section>
        {@render roster()}
      </div>
      <div class="stack">
        <section class="card stack centred">
          <RoomMode {room} />
          <RuleTags {room} />
          <Example {room} />
          <Button icon="help" onclick={showRules}>
            {t("page.howToPlay.title")}
          </Button>
        </section>
        <section class="card" aria-label={t("page.invite.label")}><Invite {room} /></section>
      </div>
    {/if}
  </div>
  {#if hosting}
    <Pinned on>
      <div class="stack tighter narrow">
        {#if lacksRival(room)}<div class="rival">
            <AddBot {room} label={t("page.lobby.needsRival")} />
          </div>{/if}
        <div class="start">
          {#if playerCount > 1}
            <Button size="small" icon="sliders" onclick={() => editor?.scrollIntoView()}>
              {roomTitle(room)}
            </Button>
          {/if}
          <div class="stack tighter"><StartButton {room} /></div>
        </div>
      </div>
    </Pinned>
  {/if}
{/if}
{#if isPicking}<CharacterPicker {room} onclose={() => (isPicking = false)} />{/if}

<style>
  .cast {
    font-size: min(1rem, 6vw);
  }
  .you {
    background: var(--sun);
  }
  .own {
    font-size: min(4rem, 20vw);
    line-height: 1;
  }
  .small {
    font-size: 2rem;
  }
  .team {
    font-size: min(1.3rem, 6vw);
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .start > div {
    flex: 3 1 8rem;
  }
  /* The players push the mode out of sight, so its name stays beside Start. */
  .start > :global(button) {
    flex: 2 1 7.5rem;
  }
  @media (min-width: 53rem) {
    .start > :global(button.button) {
      display: none;
    }
  }
  .rival {
    margin-bottom: 0.3rem;
    font-size: min(0.9rem, 5vw);
  }
  /* A phone has no room to spare for large faces, or for a card around the mode's. */
  @media (max-width: 30rem) {
    .hosting {
      font-size: min(0.85rem, 6vw);
    }
    .settings {
      scroll-margin-top: 1rem;
      margin-top: -0.25rem;
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }
  }
  .seeking {
    width: min(100%, 30rem);
    margin: 4vh auto 0;
  }
</style>
