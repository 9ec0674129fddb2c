<!-- @component Takes the room that a stage has left, and tells its picture how large that is in pixels. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** Where the page scrolls there is no room left to take, so it asks for this height, in rem. */
    tall?: number;
    children: Snippet<[width: number, height: number]>;
  }

  let { tall = 13, children }: Props = $props();
  let [width, height] = $state([0, 0]);
</script>

<div
  class="measured"
  style:--tall="min({tall}rem, {tall * 6}vw)"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}<div class="picture">{@render children(width, height)}</div>{/if}
</div>

<style>
  .measured {
    position: relative;
    flex: 1 1 auto;
    min-height: var(--tall);
  }
  .picture {
    position: absolute;
    inset: 0;
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    :global(.panel.projected) .measured {
      min-height: 8rem;
    }
  }
</style>
