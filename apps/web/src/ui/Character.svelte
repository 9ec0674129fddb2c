<!-- @component A character on its disc, 1.8em across. Screen readers skip it, unless it is `named`. -->
<script lang="ts">
  import type { Character } from "@numberhall/rules";
  import Art from "./Art.svelte";
  import { CHARACTER_ART } from "./art.ts";
  import { characterName } from "./characters.ts";

  interface Props {
    character: Character;
    named?: boolean;
    /** In place of the character's own colour. */
    colour?: string;
  }

  let { character, named = false, colour }: Props = $props();
  const [name, tone] = $derived(CHARACTER_ART[character]);
</script>

<span
  class="disc"
  data-character={character}
  style:background={colour ?? `var(--${tone})`}
  {...named ? { role: "img", "aria-label": characterName(character) } : { "aria-hidden": true }}
>
  <span><Art {name} /></span>
</span>

<style>
  .disc {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1.8em;
    height: 1.8em;
    border: max(1.5px, 0.05em) solid var(--edge);
    border-radius: 50%;
    line-height: 1;
    vertical-align: middle;
  }
  .disc > span {
    display: flex;
    font-size: 1.36em;
  }
</style>
