<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import HostControls from "./HostControls.svelte";
  import Invite from "../../components/Invite.svelte";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { GAMES, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Page from "../../ui/Page.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Countdown from "./Countdown.svelte";
  import Lobby from "./Lobby.svelte";
  import RoomMenu from "./RoomMenu.svelte";
  import RoundStage from "./RoundStage.svelte";
  import Seeking from "./Seeking.svelte";

  let { room }: { room: Room } = $props();
  let sheet = $state<"invite" | "host" | "rules" | null>(null);
  const close = (): void => void (sheet = null);
  const showRules = (): void => void (sheet = "rules");
  const parts = $derived(partsOf(room.game, "play"));
  const hosting = $derived(room.hostId === room.you.id);
  const plays = $derived(room.you.role === "player");
  const roundNumber = $derived(room.round?.number);
  const title = $derived(
    (room.phase === "playing" && parts.prompt(room)) ||
      (room.phase === "countdown" ? t("page.round.getReady") : t("page.room.title", { code: room.code })),
  );

  // No player should miss the start of a round behind a dialog.
  $effect(() => {
    if (roundNumber && plays) close();
  });
</script>

<Page {title} wide>
  {#snippet bar()}
    <Button
      size="small"
      icon={room.options.locked ? "lock" : "plus"}
      aria-label={t("page.invite.to", { code: room.code })}
      onclick={() => (sheet = "invite")}
    >
      {room.code}
    </Button>
    {#if hosting}
      <Button size="small" icon="crown" aria-label={t("page.host.controls")} onclick={() => (sheet = "host")}>
        {t("page.host.button")}
      </Button>
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}<RoomMenu {room} {closeMenu} {showRules} />{/snippet}

  {#if !room.round || room.phase === "lobby"}
    {#if room.public && room.playerCount < 2}<Seeking {room} />{:else}<Lobby {room} {showRules} />{/if}
  {:else if room.phase === "countdown"}
    <Countdown {room} />
  {:else}
    {#key roundNumber}<RoundStage {room} round={room.round} />{/key}
  {/if}
  <ReactionShower {room} />
  <Spoken text={hosting ? t("page.host.you") : t("page.host.other", { name: room.hostName })} />
</Page>

{#if sheet === "invite"}
  <Dialog title={t("page.invite.title")} onclose={close}><Invite code={room.code} /></Dialog>
{:else if sheet === "host" && hosting}
  <Dialog title={t("page.host.controls")} onclose={close}><HostControls {room} onended={close} /></Dialog>
{:else if sheet === "rules"}
  <Dialog title={t(GAMES[room.game].title)} onclose={close}><parts.HowToPlay /></Dialog>
{/if}
