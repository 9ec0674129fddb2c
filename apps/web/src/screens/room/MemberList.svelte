<!-- @component Everyone but the host. A tap on a name offers to rename them, make them host or remove them. -->
<script lang="ts">
  import { shownName, type Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import RenameForm from "../../components/RenameForm.svelte";

  const SEARCH_FROM = 10;

  let { room }: { room: Room } = $props();
  let search = $state("");
  let openId = $state<string | null>(null);
  const { code } = $derived(room);
  const others = $derived([...room.players, ...room.spectators].filter(({ id }) => id !== room.you.id));
  const found = $derived(
    others.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())),
  );
</script>

{#if others.length > 0}
  <h3>{t("page.members.title")}</h3>
  {#if others.length >= SEARCH_FROM || search}
    <input
      class="field"
      type="search"
      aria-label={t("page.members.find")}
      placeholder={t("page.members.find")}
      bind:value={search}
    />
  {/if}
  <ul class="bare" aria-label={t("page.members.title")}>
    {#each found as player (player.id)}
      {const playerId = $derived(player.id)}
      {const open = $derived(openId === playerId)}
      <li>
        <button type="button" aria-expanded={open} onclick={() => (openId = open ? null : playerId)}>
          <PlayerName {player} /><Icon name={open ? "minus" : "sliders"} />
        </button>
        {#if open}
          <div class="stack">
            <RenameForm {code} {player} label={t("page.members.newName")} />
            <div class="row">
              {#if !player.level}
                <Button
                  size="small"
                  icon="crown"
                  onclick={() => session.ask("room:host", { code, playerId })}
                >
                  {t("page.members.makeHost")}
                </Button>
              {/if}
              <ConfirmButton
                size="small"
                icon="close"
                warning={t("page.members.removeWarning", { name: shownName(player) })}
                sure={t("page.members.removeSure")}
                onconfirm={() => session.ask("room:remove", { code, playerId })}
              >
                {t("page.members.remove")}
              </ConfirmButton>
            </div>
          </div>
        {/if}
      </li>
    {:else}
      <li class="muted">{t("page.members.notFound")}</li>
    {/each}
  </ul>
{/if}

<style>
  li + li {
    margin-top: 0.3rem;
  }
  li {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: 0.45rem 0.75rem 0.45rem 0.5rem;
    border: 0;
    border-radius: inherit;
    background: none;
  }
  .stack {
    padding: 0.25rem 0.6rem 0.9rem;
  }
</style>
