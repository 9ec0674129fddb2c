<!-- @component A lit stage. It is dark in both themes, and gives what stands on it the colours for that. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** Its share of a row, as CSS takes it. */
    flex?: number | string;
    label?: string;
    /** The lights go down for a drum roll. */
    dim?: boolean;
    children: Snippet;
  }

  let { flex = "none", label, dim = false, children }: Props = $props();
</script>

<section class={["card spotlit", { dim }]} style:flex aria-label={label}>{@render children()}</section>

<style>
  section {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding-block: 0.8rem;
    text-align: center;
  }
  section::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: inherit;
    background:
      radial-gradient(ellipse 60% 70% at 50% 100%, #7a4be066, transparent),
      repeating-conic-gradient(from 4deg at 50% 125%, #ffffff0d 0 7deg, transparent 0 14deg);
    transition: opacity 0.6s;
  }
  .dim::before {
    opacity: 0.15;
  }
</style>
