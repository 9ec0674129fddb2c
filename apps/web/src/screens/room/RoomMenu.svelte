<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { ownGroup } from "../../components/membership.svelte.ts";
  import { otherPeople } from "../../components/players.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import RenameForm from "../../components/RenameForm.svelte";
  import ReportButton from "../../components/ReportButton.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import GroupInvitation from "./GroupInvitation.svelte";
  import { leaveRoom } from "./presence.svelte.ts";
  import { stakeWarning } from "./room.ts";
  import WatchSwitch from "./WatchSwitch.svelte";

  let { room, closeMenu, showRules }: { room: Room; closeMenu: () => void; showRules: () => void } = $props();
  const group = $derived(ownGroup(room));
  // A card's name is on a class's list, and its pupil has a generated one anywhere else.
  const choosesName = $derived(
    room.options.names === "typed" && !room.policy.followsRoster && !session.device.player?.card,
  );
  const people = $derived(otherPeople(room, [...room.players, ...room.spectators]));
  const handsOver = $derived(room.hostId === room.you.id && !room.public && people.length > 0);
  const board = $derived(room.challenge ? "board=daily" : partsOf(room.game, "play").boardOf?.(room));
  const warning = $derived(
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

  function openRules(): void {
    closeMenu();
    showRules();
  }
</script>

<Button icon="help" onclick={openRules}>{t("page.howToPlay.title")}</Button>
{#if group}<Button href="g/{group.id}" icon="people">
    {t("page.group.open", { kind: group.kind })}
  </Button>{/if}
<GroupInvitation {room} />
<Button href={board ? `leaderboard?${board}` : "leaderboard"} icon="trophy">{t("page.boards.title")}</Button>
<Button href="me" icon="person">{t("page.player.title")}</Button>
{#if room.challenge}
  <Button href={group ? `g/${group.id}` : "./"} icon="left">
    {t("page.daily.later", { over: room.match.over })}
  </Button>
{:else}
  <ConfirmButton icon="left" {warning} sure={t("page.room.leaveSure")} onconfirm={() => leaveRoom(room.code)}>
    {t("page.room.leave")}
  </ConfirmButton>
  {#if choosesName && room.you.may.includes("rename-self")}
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

<style>
  li :global(button) {
    width: 2.75rem;
    font-size: 1rem;
  }
</style>
