<!-- @component The lobby: how to join, and names popping in. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import JoinHelp from "../../components/JoinHelp.svelte";
  import RoomCode from "../../components/RoomCode.svelte";
  import { GAMES } from "../../games/registry.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import RuleTags from "../room/RuleTags.svelte";

  const NAMES_SHOWN = 40;

  let { room }: { room: Room } = $props();
  const link = $derived(address.linkTo(room.code));
  // The newest names are shown, so that whoever has just joined sees theirs.
  const shown = $derived(room.players.slice(-NAMES_SHOWN));
  const size = $derived(shown.length <= 8 ? "few" : shown.length <= 21 ? "some" : "many");
</script>

<section class="card join">
  <h1><small>{t("page.bigScreen.addressLabel")}</small> {address.short}</h1>
  <div class="code"><RoomCode code={room.code} /></div>
  <div class="qr"><QrCode text={link} label={t("page.invite.qrCode", { link })} /></div>
  <JoinHelp />
</section>
<section class="crowd">
  <h2>
    {t(GAMES[room.game].title)}
    <span class="muted">{t("page.players.count", { count: room.playerCount })}</span>
  </h2>
  <RuleTags {room} />
  {#if shown.length === 0}
    <div class="nobody"><Waiting>{t("page.bigScreen.scan")}</Waiting></div>
  {:else}
    <ul class="bare {size}" aria-label={t("page.players.label")}>
      {#each shown as player (player.id)}<li class="pop"><PlayerName {player} /></li>{/each}
    </ul>
  {/if}
  {#if room.playerCount > shown.length}<b>
      {t("page.players.more", { count: room.playerCount - shown.length })}
    </b>{/if}
</section>

<style>
  section {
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
    font-size: min(2.1rem, 9cqi);
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 1.2rem;
    font-weight: 500;
  }
  .code {
    font-size: 12.4cqi;
    line-height: 1;
  }
  .qr {
    width: min(100%, 13rem);
  }
  .crowd {
    flex: 3.4;
  }
  h2 {
    font-size: 2rem;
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
    font-size: 1.25rem;
  }
  li {
    display: flex;
    max-width: 100%;
    padding: 0.15em 0.6em 0.15em 0.15em;
    border: var(--border);
    border-radius: 2em;
    background: var(--surface);
    line-height: 1.2;
  }
  /* A name is cut short to keep this many on a line, so that the list always fits the height. */
  .few {
    font-size: 1.7rem;
    --across: 2;
  }
  .some {
    --across: 3;
  }
  .many {
    font-size: 0.9rem;
    --across: 5;
  }
  @media (min-width: 56rem) {
    li {
      max-width: calc(100% / var(--across) - 0.35em);
    }
  }
</style>
