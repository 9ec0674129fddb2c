<!-- @component A picture from art.ts, 1em square. It keeps its room while the pictures load, so no screen waits for them. -->
<script lang="ts" module>
  let svgs = $state.raw<Record<string, string>>();
  let loading: Promise<unknown> | undefined;

  function load(): void {
    loading ??= import("virtual:art").then((art) => (svgs = art.default));
  }
</script>

<script lang="ts">
  import type { ArtName } from "./art.ts";

  let { name }: { name: ArtName } = $props();
  const svg = $derived(svgs?.[name]);

  load();
</script>

<span>
  {#if svg}<img src="data:image/svg+xml,{encodeURIComponent(svg)}" alt="" draggable="false" />{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.15em;
  }
  img {
    width: 100%;
    height: 100%;
  }
</style>
