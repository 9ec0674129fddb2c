<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<p>
  <span class="dots" aria-hidden="true"><i></i><i></i><i></i></span>
  <span>{@render children()}</span>
</p>

<style>
  p {
    padding: 0.6em min(0.6em, 3vw);
    text-align: center;
    font-weight: 500;
    text-wrap: balance;
  }
  .dots {
    display: inline-flex;
    gap: 0.2em;
    margin-inline-end: 0.3em;
  }
  i {
    width: 0.65em;
    height: 0.65em;
    border: var(--border);
    border-radius: 0.2em;
    background: var(--sun);
    animation: hop 1.2s infinite;
  }
  i:nth-child(2) {
    background: var(--coral);
    animation-delay: 0.15s;
  }
  i:nth-child(3) {
    background: var(--mint);
    animation-delay: 0.3s;
  }
  @keyframes hop {
    20% {
      translate: 0 -0.35em;
    }
    40% {
      translate: 0;
    }
  }
</style>
