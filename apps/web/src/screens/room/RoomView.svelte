<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { callToRound } from "../../app/notices.svelte.ts";
  import { stayAwake } from "../../app/stay-awake.ts";
  import { t } from "../../app/text.ts";
  import Invite from "../../components/Invite.svelte";
  import { isInCharge, isShut } from "../../components/players.ts";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { GAMES, partsOf, withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import ChallengeIntro from "../challenge/ChallengeIntro.svelte";
  import StopProjecting from "../report/StopProjecting.svelte";
  import Countdown from "./Countdown.svelte";
  import HostButton from "./HostButton.svelte";
  import HostControls from "./HostControls.svelte";
  import Lobby from "./Lobby.svelte";
  import { hasReport } from "./match.ts";
  import Missing from "./Missing.svelte";
  import NewerLesson from "./NewerLesson.svelte";
  import { watchPresence } from "./presence.svelte.ts";
  import RoomMenu from "./RoomMenu.svelte";
  import RoundStage from "./RoundStage.svelte";
  import Seeking from "./Seeking.svelte";
  import SettingsEditor from "./SettingsEditor.svelte";

  let { room }: { room: Room } = $props();
  let sheet = $state<"invite" | "host" | "rules" | "settings" | "report" | null>(null);
  /** The room as it was when the review was opened, so that the next round cannot take the review away. */
  let reviewed = $state.raw<Room | null>(null);
  const close = (): void => void (sheet = null);
  const showRules = (): void => void (sheet = "rules");
  const parts = $derived(partsOf(room.game, "play"));
  const hosting = $derived(isInCharge(room));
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
    else sheet = wanted;
  }

  watchPresence();
  reveal.follow(
    () => room,
    () => parts.revealSteps?.(room),
  );
  $effect(() => (calledTo ? callToRound() : undefined));
  $effect(() => (isPlaying ? stayAwake() : undefined));
  // The lobby has the same settings in it, and a host's dialog must not come back by itself with the role.
  $effect(() => {
    if (sheet === "settings" && room.phase === "lobby") close();
    if (!hosting && (sheet === "settings" || sheet === "host" || sheet === "report")) close();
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
        onclick={() => (sheet = "invite")}
      >
        <span translate="no">{room.code}</span>
      </Button>
      <HostButton {room} label={t("page.host.button")} onopen={() => (sheet = "host")} />
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}<RoomMenu {room} {closeMenu} {showRules} />{/snippet}

  {#if hosting}<StopProjecting {room} />{/if}
  {#if room.group?.kind === "class" && !room.challenge}
    <NewerLesson id={room.group.id} code={room.code} />
  {/if}
  {#if room.challenge && !room.round}
    <ChallengeIntro {room} challenge={room.challenge} />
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

{#if sheet === "invite"}
  <Dialog title={t("page.invite.title")} onclose={close}><Invite {room} /></Dialog>
{:else if sheet === "host" && hosting}
  <Dialog title={t("page.host.controls")} onclose={close}>
    {#if hasReport(room)}<Button icon="school" onclick={() => open("report")}>
        {t("page.coaching.open")}
      </Button>{/if}
    {#if room.group?.kind === "class" && room.phase !== "lobby"}<Missing
        id={room.group.id}
        code={room.code}
      />{/if}
    <HostControls {room} onended={close} />
  </Dialog>
{:else if sheet === "report" && hosting}
  <Dialog title={t("page.coaching.title")} wide lasting onclose={close}>
    <Lazy load={() => withParts(import("../report/Report.svelte"), "review")} props={{ room }} />
  </Dialog>
{:else if sheet === "settings" && hosting}
  <Dialog title={t("page.settings.title")} onclose={close}><SettingsEditor {room} /></Dialog>
{:else if sheet === "rules"}
  <Dialog title={t(GAMES[room.game].title)} onclose={close}><parts.HowToPlay /></Dialog>
{/if}
{#if reviewed}
  <Dialog title={t("page.results.review")} wide lasting onclose={() => (reviewed = null)}>
    <Lazy
      load={() => withParts(import("./RoundReview.svelte"), "review")}
      props={{ room: reviewed.round?.number === roundNumber ? room : reviewed }}
    />
  </Dialog>
{/if}
