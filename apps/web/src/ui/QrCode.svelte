<!-- @component Fills the width that it is given, up to `width`. -->
<script lang="ts">
  import { encode } from "uqr";

  let { text, label, width }: { text: string; label: string; width?: string } = $props();
  const { size, data } = $derived(encode(text, { border: 3 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} style:max-width={width}>
  <path d={squares.join("")} />
</svg>

<style>
  /* Cameras need dark on light, whatever the theme. */
  svg {
    display: block;
    width: 100%;
    margin-inline: auto;
    border: var(--border);
    border-radius: 8%;
    background: #ffffff;
    fill: var(--ink);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
