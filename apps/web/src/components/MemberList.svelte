<!-- @component Everyone but the host, each opening onto rename, make host and remove. -->
<script lang="ts">
  import { shownName, type Room } from "@numberhall/protocol";
  import { session } from "../app/session.svelte.ts";
  import Button from "../ui/Button.svelte";
  import ConfirmButton from "../ui/ConfirmButton.svelte";
  import Icon from "../ui/Icon.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import RenameForm from "./RenameForm.svelte";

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
  <h3>People</h3>
  {#if others.length >= SEARCH_FROM || search}
    <input
      class="field"
      type="search"
      aria-label="Find a name"
      placeholder="Find a name"
      bind:value={search}
    />
  {/if}
  <ul class="bare" aria-label="People">
    {#each found as player (player.id)}
      {const playerId = $derived(player.id)}
      {const open = $derived(openId === playerId)}
      <li>
        <button type="button" aria-expanded={open} onclick={() => (openId = open ? null : playerId)}>
          <PlayerName {player} /><Icon name={open ? "minus" : "sliders"} />
        </button>
        {#if open}
          <div class="stack">
            <RenameForm {code} {player} label="New name" />
            <div class="row">
              {#if !player.level}
                <Button
                  size="small"
                  icon="crown"
                  onclick={() => session.ask("room:host", { code, playerId })}
                >
                  Make host
                </Button>
              {/if}
              <ConfirmButton
                size="small"
                icon="close"
                warning="{shownName(player)} will not be able to come back to this room."
                sure="Yes, remove"
                onconfirm={() => session.ask("room:remove", { code, playerId })}
              >
                Remove
              </ConfirmButton>
            </div>
          </div>
        {/if}
      </li>
    {:else}
      <li class="muted">Nobody listed has that name. Try fewer letters.</li>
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
