<!-- @component A player's character, sized by the font around it. -->
<script lang="ts">
  import Character from "./Character.svelte";
  import { characterOf, colourOf, type Drawable } from "./characters.ts";

  let { player, named }: { player: Drawable; /** Screen readers say which it is. */ named?: boolean } =
    $props();
</script>

<Character character={characterOf(player)} colour={colourOf(player)} {named} />
