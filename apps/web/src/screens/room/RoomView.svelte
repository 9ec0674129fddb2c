<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { callToRound } from "../../app/notices.svelte.ts";
  import { stayAwake } from "../../app/stay-awake.ts";
  import { dayText, t } from "../../app/text.ts";
  import Invite from "../../components/Invite.svelte";
  import { ownGroup, watchMembership } from "../../components/membership.svelte.ts";
  import { isShut } from "../../components/players.ts";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { GAMES, loadParts, partsOf, withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Page from "../../ui/Page.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import NextRound from "../challenge/NextRound.svelte";
  import RoundList from "../challenge/RoundList.svelte";
  import StopProjecting from "../report/StopProjecting.svelte";
  import Countdown from "./Countdown.svelte";
  import GroupInvitation from "./GroupInvitation.svelte";
  import HostButton from "./HostButton.svelte";
  import HostControls from "./HostControls.svelte";
  import Lobby from "./Lobby.svelte";
  import Missing from "./Missing.svelte";
  import NewerLesson from "./NewerLesson.svelte";
  import { watchPresence } from "./presence.svelte.ts";
  import { hasReport } from "./room.ts";
  import RoomMenu from "./RoomMenu.svelte";
  import RoundStage from "./RoundStage.svelte";
  import Seeking from "./Seeking.svelte";
  import SettingsEditor from "./SettingsEditor.svelte";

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
  const roundNumber = $derived(room.round?.number);
  const isPlaying = $derived(room.phase === "countdown" || room.phase === "playing");
  const calledTo = $derived(room.phase !== "results" && room.you.inRound && roundNumber);
  const title = $derived(
    (room.phase === "playing" && parts.prompt(room)) ||
      (room.challenge && (room.challenge.title ?? t("page.daily.title"))) ||
      (room.phase === "countdown" ? t("page.round.getReady") : t("page.room.title", { code: room.code })),
  );

  function open(wanted: "review" | "settings" | "report"): void {
    if (wanted === "review") reviewed = room;
    else dialog = wanted;
  }

  watchPresence();
  watchMembership(() => room);
  reveal.follow(
    () => room,
    () => parts.revealSteps?.(room),
  );
  $effect(() => (calledTo ? callToRound() : undefined));
  $effect(() => (isPlaying ? stayAwake() : undefined));
  // The lobby has the same settings in it, and a host's dialog must not come back by itself with the role.
  $effect(() => {
    if (dialog === "settings" && room.phase === "lobby") close();
    if (!hosting && (dialog === "settings" || dialog === "host" || dialog === "report")) close();
  });
</script>

<Page {title} wide>
  {#snippet bar()}
    {#if room.challenge}
      {const progress = $derived({ round: room.match.round, rounds: room.challenge.rounds.length })}
      <b>
        {room.group
          ? t("page.challenges.progress", { ...progress, kind: room.group.kind })
          : t("page.daily.progress", progress)}
      </b>
    {:else}
      <Button
        size="small"
        icon={isShut(room) ? "lock" : "plus"}
        aria-label={t("page.invite.to", { code: room.code })}
        onclick={() => (dialog = "invite")}
      >
        <span translate="no">{room.code}</span>
      </Button>
      <HostButton {room} label={t("page.host.button")} onopen={() => (dialog = "host")} />
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}<RoomMenu {room} {closeMenu} {showRules} />{/snippet}

  {#if hosting}<StopProjecting {room} />{/if}
  {#if group && room.policy.followsRoster && !room.challenge}
    <NewerLesson id={group.id} code={room.code} />
  {/if}
  {#if !isPlaying && !hasDeclined}<GroupInvitation {room} ondecline={() => (hasDeclined = true)} />{/if}
  {#if room.challenge && !room.round}
    {const challenge = $derived(room.challenge)}
    <section class="card stack centred narrow">
      <Headline>{challenge.title ?? t("page.daily.heading", { day: dayText(challenge.day) })}</Headline>
      <RoundList {challenge} />
      <p>{t("page.daily.rules")}</p>
      <NextRound {room} {challenge} />
      <small class="muted">{room.group ? t("page.challenges.resumable") : t("page.daily.resumable")}</small>
    </section>
  {:else if !room.round || room.phase === "lobby"}
    {#if room.public && room.playerCount < 2}<Seeking {room} />{:else}<Lobby {room} {showRules} />{/if}
  {:else if room.phase === "countdown"}
    <Countdown {room} />
  {:else}
    {#key roundNumber}<RoundStage {room} round={room.round} {open} />{/key}
  {/if}
  <ReactionShower {room} />
  {#if !room.public && !room.challenge}
    <Spoken text={hosting ? t("page.host.you") : t("page.host.other", { name: nameText(room.hostName) })} />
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
  <Dialog title={t(GAMES[room.game].title)} onclose={close}><parts.HowToPlay /></Dialog>
{/if}
{#if reviewed}
  <Dialog title={t("page.results.review")} wide lasting onclose={() => (reviewed = null)}>
    {const shown = $derived(reviewed.round?.number === roundNumber ? room : reviewed)}
    <Loading load={() => loadParts("review")}>
      {const review = $derived(partsOf(shown.game, "review"))}
      {#if review && shown.round}<review.Review room={shown} round={shown.round} />{/if}
    </Loading>
  </Dialog>
{/if}
