<!-- @component The player's own character, as the button that changes it. It is sized by the font around it. -->
<script lang="ts">
  import type { Player } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import { characterName } from "../../ui/characters.ts";
  import Icon from "../../ui/Icon.svelte";

  let { you, onclick }: { you: Player; onclick: () => void } = $props();
</script>

<button
  class="bare"
  type="button"
  aria-label={t("page.characters.change", { character: characterName(you.character) })}
  aria-haspopup="dialog"
  {onclick}
>
  {#key you.character}<span class="middle pop"><Avatar player={you} /></span>{/key}
  <span class="middle callout"><Icon name="pencil" /></span>
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    border-radius: 50%;
  }
  .callout {
    position: absolute;
    inset-inline-end: -0.2em;
    bottom: -0.1em;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: var(--sun);
    font-size: max(0.6rem, 0.27em);
  }
</style>
