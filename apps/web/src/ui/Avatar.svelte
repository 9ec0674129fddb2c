<script lang="ts">
  import { charactersOf } from "@numberhall/rules";
  import { nameText } from "../app/names.ts";
  import Icon from "./Icon.svelte";
  import { toneOf } from "./tones.ts";

  let { player }: { player: { id: string; name: string; bot?: boolean } } = $props();
  const initial = $derived(charactersOf(nameText(player.name))[0]?.toUpperCase());
</script>

<span
  aria-hidden="true"
  data-initial={player.bot ? "" : initial}
  style:background="var(--{toneOf(player.id)})"
>
  {#if player.bot}<Icon name="bot" />{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1.8em;
    height: 1.8em;
    overflow: hidden;
    border: var(--border);
    border-radius: 50%;
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
  }
  span::after {
    content: attr(data-initial);
  }
</style>
