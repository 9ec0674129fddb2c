<!-- @component Who is in the lobby. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import AddBot from "../../components/AddBot.svelte";
  import { isInCharge } from "../../components/players.ts";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";

  /** Past this many, a screen reader hears only every tenth arrival. */
  const NAMED_ALOUD = 6;

  let { room }: { room: Room } = $props();
  const { players, playerCount, spectatorCount, you } = $derived(room);
  const news = $derived(
    playerCount <= NAMED_ALOUD
      ? t("page.lobby.here", { count: players.length, names: players.map(shownName) })
      : t("page.lobby.manyHere", { count: Math.max(NAMED_ALOUD, Math.floor((playerCount - 1) / 10) * 10) }),
  );
</script>

<section class="card stack" aria-label={t("page.lobby.whoIsHere")}>
  <h2>
    {t("page.players.count", { count: playerCount })}
    {#if spectatorCount > 0}<small class="muted">
        {t("page.lobby.watching", { count: spectatorCount })}
      </small>{/if}
  </h2>
  {#if playerCount === 0}
    <p class="muted">{t("page.lobby.empty")}</p>
  {:else}
    <ul class="bare row" aria-label={t("page.players.label")}>
      {#each players as player (player.id)}
        <li class="pop inline">
          <PlayerName {player} you={player.id === you.id} />
          {#if player.id === room.hostId && !room.public}<span role="img" aria-label={t("page.players.host")}>
              <Icon name="crown" />
            </span>{/if}
          {#if !player.connected}<small class="muted">{t("page.players.away")}</small>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if playerCount > players.length}<p class="muted">
      {t("page.players.more", { count: playerCount - players.length })}
    </p>{/if}
  <ReactionBar {room} />
  {#if isInCharge(room)}<AddBot {room} />{/if}
  <Spoken text={news} sound="tick" />
</section>

<style>
  ul {
    gap: 0.4rem;
  }
  li {
    gap: 0.35rem;
    max-width: 100%;
    padding-block: 0.25rem;
    padding-inline: 0.25rem 0.7rem;
    border-radius: 2rem;
    background: var(--sunken);
  }
</style>
