<!-- @component A number or a letter on a tile, sized by the font around it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "./tones.ts";

  let {
    tone = "sun",
    tilt = 0,
    children,
  }: { tone?: Tone | "cream"; tilt?: number; children: Snippet } = $props();
</script>

<span dir="ltr" style:background="var(--{tone})" style:rotate="{tilt}deg">{@render children()}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 1.45em;
    height: 1.45em;
    padding-inline: 0.22em;
    border: max(2px, 0.05em) solid var(--edge);
    border-radius: 0.36em;
    box-shadow: 0 0.11em 0 var(--edge);
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }
</style>
