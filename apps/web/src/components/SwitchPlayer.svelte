<!-- @component Everyone who plays on this device. It goes in a Dialog. -->
<script lang="ts">
  import { LIMITS } from "@numberhall/protocol";
  import { isBlank, type SavedPlayer } from "../app/device.svelte.ts";
  import { nameText } from "../app/names.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import ConfirmButton from "../ui/ConfirmButton.svelte";

  let { onswitched }: { onswitched: () => void } = $props();
  const { device } = session;
  const current = $derived(device.player && !isBlank(device.player) ? device.player : null);
  const players = $derived([...(current ? [current] : []), ...device.others]);

  function switchTo(player?: SavedPlayer): void {
    onswitched();
    device.switchTo(player);
  }
</script>

<p class="muted">{t("page.switchPlayer.about")}</p>
<ul class="bare stack tight" aria-label={t("page.switchPlayer.list")}>
  {#each players as player (player.token)}
    {const name = $derived(nameText(player.name || (player.alias ?? "")))}
    <li>
      <Button tone={player === current ? "mint" : "plain"} onclick={() => switchTo(player)}>
        <bdi translate="no">{name}</bdi>
        {#if player === current}<span class="tag">{t("page.switchPlayer.now")}</span>{/if}
      </Button>
      <ConfirmButton
        tone="quiet"
        size="small"
        aria-label={t("page.switchPlayer.forgetNamed", { name })}
        warning={t("page.switchPlayer.forgetWarning", { name })}
        sure={t("page.switchPlayer.forgetSure")}
        onconfirm={() => device.forget(player.token)}
      >
        {t("page.switchPlayer.forget")}
      </ConfirmButton>
    </li>
  {/each}
</ul>
{#if players.length < LIMITS.devicePlayers}
  <Button tone="sun" icon="plus" onclick={() => switchTo()}>{t("page.switchPlayer.new")}</Button>
{:else}
  <p class="problem">{t("page.switchPlayer.full", { max: LIMITS.devicePlayers })}</p>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    flex-wrap: wrap;
  }
  li > :global(:first-child) {
    flex: 1 1 9rem;
    flex-wrap: wrap;
  }
</style>
