<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { shownName } from "../../app/names.ts";
  import { callToRound } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { stayAwake } from "../../app/stay-awake.ts";
  import { sentences, t } from "../../app/text.ts";
  import Invite from "../../components/Invite.svelte";
  import { LiveGroup } from "../../components/live-group.svelte.ts";
  import { ownGroup, watchMembership } from "../../components/membership.svelte.ts";
  import { hostNameIn, isShut, otherPeople } from "../../components/players.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import RenameForm from "../../components/RenameForm.svelte";
  import ReportButton from "../../components/ReportButton.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { modeInfoOf, modeOf } from "../../games/modes.ts";
  import { loadParts, partsOf, withParts } from "../../games/registry.ts";
  import Rules from "../../games/Rules.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Page from "../../ui/Page.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import ChallengeLobby from "../challenge/ChallengeLobby.svelte";
  import { challengeTitle, progressText } from "../challenge/rounds.ts";
  import { roomsFor, titleOf } from "../group/group.ts";
  import RoomButton from "../group/RoomButton.svelte";
  import StopProjecting from "../report/StopProjecting.svelte";
  import Countdown from "./Countdown.svelte";
  import { isCovered, isHostUnasked, offersPause, togglePause } from "./flow.ts";
  import GroupInvitation from "./GroupInvitation.svelte";
  import HostButton from "./HostButton.svelte";
  import HostControls from "./HostControls.svelte";
  import HostQuestion from "./HostQuestion.svelte";
  import Lobby from "./Lobby.svelte";
  import Missing from "./Missing.svelte";
  import MovedOn from "./MovedOn.svelte";
  import { bringCharacter } from "./own-character.ts";
  import Paused from "./Paused.svelte";
  import { leaveRoom, watchPresence } from "./presence.svelte.ts";
  import { choosesName, hasReport, stakeWarning } from "./room.ts";
  import RoundStage from "./RoundStage.svelte";
  import SettingsEditor from "./SettingsEditor.svelte";
  import { show } from "./show.svelte.ts";
  import OwnTeam from "./teams/OwnTeam.svelte";
  import WatchSwitch from "./WatchSwitch.svelte";

  let { room }: { room: Room } = $props();
  let dialog = $state<"invite" | "host" | "rules" | "settings" | "report" | null>(null);
  /** The room as it was when the review was opened, so that the next round cannot take the review away. */
  let reviewed = $state.raw<Room | null>(null);
  /** The invitation to the room's group is then only in the menu. */
  let hasDeclined = $state(false);
  const close = (): void => void (dialog = null);
  const showRules = (): void => void (dialog = "rules");
  const parts = $derived(partsOf(room.game, "play"));
  const hosting = $derived(room.you.may.includes("configure"));
  const group = $derived(ownGroup(room));
  const followsClass = $derived(group && room.policy.followsRoster && !room.challenge);
  const roundNumber = $derived(room.round?.number);
  const isPlaying = $derived(room.phase === "countdown" || room.phase === "playing");
  const calledTo = $derived(room.phase !== "results" && room.you.inRound && roundNumber);
  const covered = $derived(isCovered(room));
  const showsPause = $derived(offersPause(room));
  const title = $derived(
    (room.pause && t("error.round.paused")) ||
      (room.phase === "playing" && parts.prompt(room)) ||
      (room.challenge && challengeTitle(room.challenge)) ||
      (room.phase === "countdown" ? t("page.round.getReady") : t("page.room.title", { code: room.code })),
  );

  function open(wanted: "review" | "settings" | "report" | "rules"): void {
    if (wanted === "review") reviewed = room;
    else dialog = wanted;
  }

  function openRules(closeMenu: () => void): void {
    closeMenu();
    showRules();
  }

  watchPresence();
  untrack(() => bringCharacter(room));
  watchMembership(() => room);
  reveal.follow(
    () => room,
    () => parts.revealSteps?.(room),
  );
  show.follow(() => room);
  $effect(() => (calledTo ? callToRound() : undefined));
  $effect(() => (isPlaying ? stayAwake() : undefined));
  // The lobby has the same settings in it, and a host's dialog must not come back by itself with the role.
  $effect(() => {
    if (dialog === "settings" && room.phase === "lobby") close();
    if (!hosting && (dialog === "settings" || dialog === "host" || dialog === "report")) close();
  });

  // Pupils are taken along when their teacher has opened another room.
  const live = new LiveGroup(() => (followsClass ? group?.id : undefined));
  const rooms = $derived(live.group ? roomsFor(live.group) : []);
  const newer = $derived(rooms.every(({ code }) => code !== room.code) ? rooms[0] : undefined);

  const people = $derived(otherPeople(room, [...room.players, ...room.spectators]));
  const handsOver = $derived(room.hostId === room.you.id && !room.public && people.length > 0);
  const board = $derived(room.challenge ? "board=daily" : parts.boardOf?.(room));
  const leaveWarning = $derived(
    sentences(
      stakeWarning(room),
      handsOver && t("page.room.handsOver", { teacher: room.teacherId === room.you.id }),
    ),
  );

  /** Everyone whose name the room shows, and so whose name can be reported. */
  const others = $derived(
    otherPeople(room, [...room.players, ...(room.formerPlayers ?? []), ...room.spectators]).filter(
      ({ id }, index, all) => all.findIndex((other) => other.id === id) === index,
    ),
  );
</script>

<Page {title} wide>
  {#snippet bar()}
    {#if room.challenge}
      <b>{progressText(room, room.challenge)}</b>
    {:else}
      <OwnTeam {room} />
      <Button
        size="small"
        icon={isShut(room) ? "lock" : "plus"}
        aria-label={t("page.invite.to", { code: room.code })}
        onclick={() => (dialog = "invite")}
      >
        <span translate="no">{room.code}</span>
      </Button>
      <HostButton
        {room}
        label={showsPause ? undefined : t("page.host.button")}
        onopen={() => (dialog = "host")}
      />
      {#if showsPause}
        <Button
          size="small"
          icon="pause"
          aria-label={t("page.flow.pause")}
          disabled={room.pause && !room.pause.endsAt}
          onclick={() => togglePause(room)}
        />
      {/if}
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}
    <Button icon="help" onclick={() => openRules(closeMenu)}>{t("page.howToPlay.title")}</Button>
    {#if group}<Button href="g/{group.id}" icon="people">
        {t("page.group.open", { kind: group.kind })}
      </Button>{/if}
    <GroupInvitation {room} />
    {#if !room.you.calm}<Button href={board ? `leaderboard?${board}` : "leaderboard"} icon="trophy">
        {t("page.boards.title")}
      </Button>{/if}
    <Button href="me" icon="person">{t("page.player.title")}</Button>
    {#if room.challenge}
      <Button href={group ? `g/${group.id}` : "./"} icon="left">
        {t("page.daily.later", { over: room.match.over })}
      </Button>
    {:else}
      <ConfirmButton
        icon="left"
        warning={leaveWarning}
        sure={t("page.room.leaveSure")}
        onconfirm={() => leaveRoom(room.code)}
      >
        {t("page.room.leave")}
      </ConfirmButton>
      {#if choosesName(room)}
        <RenameForm
          code={room.code}
          player={room.you}
          label={t("page.name.yours")}
          onrenamed={(name) => session.setName(name)}
        />
      {/if}
      <PlayingAs />
      <WatchSwitch {room} label={t("page.join.justWatch")} />
      {#if others.length > 0}
        <details>
          <summary>{t("page.report.title")}</summary>
          <p class="muted">{t("page.report.about")}</p>
          <ul class="bare">
            {#each others as player (player.id)}
              <li class="inline apart">
                <PlayerName {player} />
                <ReportButton playerId={player.id} name={shownName(player)} code={room.code} />
              </li>
            {/each}
          </ul>
        </details>
      {/if}
    {/if}
  {/snippet}

  {#if hosting}<StopProjecting {room} />{/if}
  {#if followsClass}
    {#if live.group && newer}<RoomButton group={live.group} room={newer} />{/if}
    <Spoken text={newer && t("page.group.roomOpen", { title: titleOf(newer) })} />
  {/if}
  {#if !isPlaying && !hasDeclined}<GroupInvitation {room} ondecline={() => (hasDeclined = true)} />{/if}
  {#if room.screenCount && !isPlaying && isHostUnasked(room)}
    <section class="card stack tight centred narrow pop" {@attach () => scrollTo(0, 0)}>
      <h2>{t("page.hostPlays.screenIsOn")} {t("page.hostPlays.question")}</h2>
      <HostQuestion {room} />
    </section>
  {/if}
  {#if hosting && room.lesson?.notes}
    <Lazy load={() => import("./lesson/LessonGuide.svelte")} props={{ room, notes: room.lesson.notes }} />
  {/if}
  {#if room.you.calm}<MovedOn {room} />{/if}
  {#if room.pause}<Paused {room} pause={room.pause} />{/if}
  {#if room.challenge && !room.round}
    <ChallengeLobby {room} challenge={room.challenge} />
  {:else if !room.round || room.phase === "lobby"}
    <Lobby {room} {showRules} />
  {:else if room.phase === "countdown"}
    {#if !covered}<Countdown {room} />{/if}
  {:else}
    <!-- It stays on the page, so that a half-typed number and any notes are still there after a pause. -->
    <div class={["stack", { covered }]} inert={covered}>
      {#key roundNumber}<RoundStage {room} round={room.round} {open} />{/key}
    </div>
  {/if}
  <ReactionShower {room} />
  {#if !room.public && !room.challenge}
    <Spoken text={hosting ? t("page.host.you") : t("page.host.other", { name: hostNameIn(room) })} />
  {/if}
</Page>

{#if dialog === "invite"}
  <Dialog title={t("page.invite.title")} onclose={close}><Invite {room} /></Dialog>
{:else if dialog === "host" && hosting}
  <Dialog title={t("page.host.controls")} onclose={close}>
    {#if hasReport(room)}<Button icon="school" onclick={() => open("report")}>
        {t("page.coaching.open")}
      </Button>{/if}
    {#if room.phase !== "lobby"}<Missing {room} />{/if}
    <HostControls {room} onended={close} />
  </Dialog>
{:else if dialog === "report" && hosting}
  <Dialog title={t("page.coaching.title")} wide lasting onclose={close}>
    <Lazy load={() => withParts(import("../report/Report.svelte"), "review")} props={{ room }} />
  </Dialog>
{:else if dialog === "settings" && hosting}
  <Dialog title={t("page.settings.title")} onclose={close}><SettingsEditor {room} /></Dialog>
{:else if dialog === "rules"}
  <Dialog title={t((room.phase === "lobby" ? modeInfoOf(room) : modeOf(room)).title)} onclose={close}>
    <Rules {room} />
  </Dialog>
{/if}
{#if reviewed}
  <Dialog title={t("page.results.review")} wide lasting onclose={() => (reviewed = null)}>
    {const shown = $derived(reviewed.round?.number === roundNumber ? room : reviewed)}
    <Loading load={() => loadParts("review")}>
      {const review = $derived(partsOf(shown.game, "review"))}
      {#if shown.challenge}
        <Lazy
          load={() => import("../challenge/ChallengeReview.svelte")}
          props={{ challenge: shown.challenge }}
        />
      {:else if review && shown.round}<review.Review room={shown} round={shown.round} />{/if}
    </Loading>
  </Dialog>
{/if}

<style>
  .covered {
    visibility: hidden;
    height: 0;
    overflow: hidden;
  }
  li :global(button) {
    width: 2.75rem;
    font-size: 1rem;
  }
</style>
