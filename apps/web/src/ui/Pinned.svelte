<!-- @component The foot of a long form. While it is `on`, it stays in view, unless the window is too low to spare the room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { on, children }: { on: unknown; children: Snippet } = $props();
</script>

<footer class={["stack tighter", { on }]}>{@render children()}</footer>

<style>
  footer {
    position: relative;
  }
  @media (min-height: 30rem) {
    .on {
      position: sticky;
      bottom: 0;
      margin-inline: -8px;
      padding: 0.5rem 8px 0.7rem;
      border-top: 1px solid var(--faint);
      background: var(--surface);
    }
    :global(main) > .on {
      background: var(--page);
    }
    :global(dialog) .on {
      bottom: -1.5rem;
      margin-bottom: -0.8rem;
      padding-bottom: 1.4rem;
    }
    /* Whatever gets the focus must not lie under it. */
    :global(:is(dialog, html)):has(.on) {
      scroll-padding-bottom: 9rem;
    }
  }
</style>
