<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { CHARACTERS, type PersonCharacter } from "@numberhall/rules";
  import { cue } from "../../app/cues.ts";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Character from "../../ui/Character.svelte";
  import { characterName } from "../../ui/characters.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { chooseCharacter } from "./own-character.ts";

  let { room, onclose }: { room: Room; onclose: () => void } = $props();
  const { you } = $derived(room);
  /** Who has each character. Once none is free, any may be shared. */
  const holders = $derived.by(() => {
    const placed = room.match.standings.map((row) => ({ ...row, id: row.playerId }));
    const others = [...placed, ...room.players, ...room.spectators].filter(({ id }) => id !== you.id);
    const held = new Map(others.map((other) => [other.character, shownName(other)]));
    return CHARACTERS.every((character) => held.has(character)) ? undefined : held;
  });

  async function choose(character: PersonCharacter): Promise<void> {
    if (!(await chooseCharacter(room.code, character))) return;
    cue("lock");
    onclose();
  }
</script>

<Dialog title={t("page.characters.pick")} {onclose}>
  <ul class="bare">
    {#each CHARACTERS as character (character)}
      {const holder = $derived(holders?.get(character))}
      {const isOwn = $derived(character === you.character)}
      {const label = $derived(
        holder === undefined
          ? characterName(character)
          : t("page.characters.taken", { character: characterName(character), name: holder }),
      )}
      <li>
        <button
          class="bare middle"
          type="button"
          aria-label={label}
          title={label}
          aria-pressed={isOwn}
          data-autofocus={isOwn || undefined}
          disabled={holder !== undefined}
          onclick={() => choose(character)}
        >
          <Character {character} />
          {#if isOwn || holder !== undefined}
            <span class="middle badge"><Icon name={isOwn ? "check" : "lock"} /></span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  button {
    position: relative;
    border-radius: 50%;
    transition: scale 0.15s var(--spring);
  }
  button:enabled:active {
    scale: 1.12;
  }
  .badge {
    position: absolute;
    inset-inline-end: -0.2em;
    bottom: -0.1em;
    width: 1.9em;
    height: 1.9em;
    border: var(--border);
    border-radius: 50%;
    background: var(--sun);
    color: var(--ink);
    font-size: 0.7rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(1.8em, 1fr));
    justify-items: center;
    gap: 0.25em 0.15em;
    padding-block: 0.2em;
    font-size: max(25px, 7.8 * var(--cqi));
  }
  button:disabled {
    cursor: not-allowed;
  }
  button:disabled > :global([data-character]) {
    opacity: 0.3;
  }
  button:disabled .badge {
    background: var(--cream);
  }
</style>
