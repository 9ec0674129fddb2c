<!-- @component The big screen's lobby: how to join, and the cast popping in. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { address, type RoomInvite } from "../../components/address.svelte.ts";
  import Cast from "../../components/Cast.svelte";
  import JoinHelp from "../../components/JoinHelp.svelte";
  import Locked from "../../components/Locked.svelte";
  import { isShut } from "../../components/players.ts";
  import RoomCode from "../../components/RoomCode.svelte";
  import Example from "../../games/Example.svelte";
  import { container } from "../../ui/container.ts";
  import QrCode from "../../ui/QrCode.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { roomTitle } from "../room/room.ts";
  import RuleTags from "../room/RuleTags.svelte";
  import TeamRosters from "../room/teams/TeamRosters.svelte";

  const NAMES_SHOWN = 40;
  /** The example shares the stage until the cast can fill it. */
  const NAMES_BESIDE_EXAMPLE = 4;
  /** The size of a name, in rem, by how many there are. Past the last of these they are packed. */
  const SIZES = [
    { upTo: NAMES_BESIDE_EXAMPLE, size: 1.3 },
    { upTo: 10, size: 1.5 },
    { upTo: 18, size: 1.25 },
    { upTo: 28, size: 0.98 },
  ];

  let { room, invite }: { room: Room; invite: RoomInvite } = $props();
  const { link, groupCode } = $derived(invite);
  // The newest names are shown, so that whoever has just joined sees theirs.
  const shown = $derived(room.players.slice(-NAMES_SHOWN));
  const { teams } = $derived(room.options);
  const teamsSize = $derived(
    teams === 2 && shown.length <= 12 ? 1.5 : teams <= 3 && shown.length <= 18 ? 1.3 : 1,
  );
  const size = $derived(SIZES.find(({ upTo }) => shown.length <= upTo)?.size);
</script>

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
<Spotlight flex={3.8}>
  <h2>
    {roomTitle(room)}
    <span class="muted">{t("page.players.count", { count: room.playerCount })}</span>
  </h2>
  <RuleTags {room} />
  {#if groupCode && !isShut(room)}<p><Sentence key="page.invite.newcomer" code={groupCode} /></p>{/if}
  {#if teams > 0}
    <div class="vertical teams" style:--size="{teamsSize}rem" data-shrinks>
      <TeamRosters
        {room}
        stage={{ columns: teams <= 4 ? teams : Math.ceil(teams / 2), names: Math.ceil(NAMES_SHOWN / teams) }}
      />
    </div>
  {:else}
    <div class="middle floor" data-shrinks>
      {#if shown.length <= NAMES_BESIDE_EXAMPLE}<div class="example"><Example {room} /></div>{/if}
      <div class="cast" style:--size="{size ?? 1.2}rem">
        {#if shown.length === 0}
          <Waiting>{t("page.bigScreen.scan")}</Waiting>
        {:else}
          <Cast label={t("page.players.label")} players={shown} packed={!size} />
        {/if}
      </div>
    </div>
    {#if room.playerCount > shown.length}<b>
        {t("page.players.more", { count: room.playerCount - shown.length })}
      </b>{/if}
  {/if}
</Spotlight>

<style>
  .join {
    container-type: inline-size;
    display: flex;
    flex: 2;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6rem;
    padding-block: 0.8rem 0.2rem;
    text-align: center;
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
  h2 {
    font-size: min(1.8rem, 10vw);
  }
  h2 span {
    margin-inline: 0.3em;
    white-space: nowrap;
  }
  .floor {
    flex: 1;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .example {
    flex: 3 1 17rem;
    min-width: 0;
  }
  .cast {
    flex: 2 1 11.5rem;
    min-width: 0;
    font-size: min(var(--size), 6vw);
  }
  .teams {
    flex: 1;
    font-size: min(var(--size), 5vw);
  }
  .shut {
    font-size: 1.5rem;
  }
</style>
