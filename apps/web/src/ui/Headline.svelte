<!-- @component The heading of a new stage. It takes the focus that the last stage's controls left behind. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();

  function arrive(heading: HTMLElement): void {
    scrollTo(0, 0);
    if (document.activeElement?.matches("body, main")) heading.focus({ preventScroll: true });
  }
</script>

<h1 tabindex="-1" {@attach arrive}>{@render children()}</h1>

<style>
  h1 {
    font-size: clamp(min(1.5rem, 10vw), 6.5vw, 2.1rem);
    text-align: center;
  }
</style>
