<!-- @component The lobby: how to join, and names popping in. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { language } from "../../app/language.svelte.ts";
  import { t } from "../../app/text.ts";
  import { address, RoomInvite } from "../../components/address.svelte.ts";
  import JoinHelp from "../../components/JoinHelp.svelte";
  import Locked from "../../components/Locked.svelte";
  import { isShut } from "../../components/players.ts";
  import RoomCode from "../../components/RoomCode.svelte";
  import { container } from "../../ui/container.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { titleOf } from "../group/group.ts";
  import { primerOf } from "../room/room.ts";
  import RuleTags from "../room/RuleTags.svelte";

  const NAMES_SHOWN = 40;
  const SIZES_REM = [1.7, 1.45, 1.25, 1.1, 1, 0.9, 0.8, 0.7, 0.6];

  let { room }: { room: Room } = $props();
  const primer = $derived(primerOf(room));
  const invite = new RoomInvite(() => room);
  const { link, groupCode } = $derived(invite);
  // The newest names are shown, so that whoever has just joined sees theirs.
  const shown = $derived(room.players.slice(-NAMES_SHOWN));

  /** Names are written as large as they can be with all of them whole. */
  function fitNames(list: HTMLElement): void {
    // The window, the language and the lines above the list all change the room that it has.
    if (!innerWidth.current || !innerHeight.current) return;
    void [language.code, groupCode];
    const names = [...list.querySelectorAll("li")];
    const bottomOf = (name?: HTMLElement): number => (name ? name.offsetTop + name.offsetHeight : 0);
    for (const size of SIZES_REM.slice(shown.length > 8 ? 2 : 0)) {
      list.style.fontSize = `${size}rem`;
      if (bottomOf(names.at(-1)) - (names[0]?.offsetTop ?? 0) <= list.clientHeight) break;
    }
  }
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
<section class="crowd">
  <h2>
    {titleOf({ ...room, party: room.options.party })}
    <span class="muted">{t("page.players.count", { count: room.playerCount })}</span>
  </h2>
  <RuleTags {room} />
  {#if primer}<p class="centred">{t(primer.text)}</p>{/if}
  {#if groupCode && !isShut(room)}<p><Sentence key="page.invite.newcomer" code={groupCode} /></p>{/if}
  {#if shown.length === 0}
    <div class="nobody"><Waiting>{t("page.bigScreen.scan")}</Waiting></div>
  {:else}
    <ul class="bare" aria-label={t("page.players.label")} {@attach fitNames}>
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
    min-height: 0;
    font-size: 1.25rem;
  }
  li {
    display: flex;
    max-width: 100%;
    padding-block: 0.15em;
    padding-inline: 0.15em 0.6em;
    border: var(--border);
    border-radius: 2em;
    background: var(--surface);
    line-height: 1.2;
  }
  .shut {
    font-size: 1.5rem;
  }
</style>
