<script lang="ts">
  import { ICONS, type IconName } from "./icons.ts";

  /** `path` is for an icon that the join screen should not carry in `ICONS`. */
  let { name, path }: { name: IconName; path?: never } | { name?: never; path: string } = $props();
</script>

<svg class={{ onward: name === "left" || name === "right" }} viewBox="0 0 24 24" aria-hidden="true">
  <path d={name ? ICONS[name] : path} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.2em;
  }
  /* These arrows mean back and on, so they follow the direction of reading. */
  :global([dir="rtl"]) .onward {
    transform: scaleX(-1);
  }
</style>
