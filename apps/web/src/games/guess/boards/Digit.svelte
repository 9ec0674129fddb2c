<!-- @component A digit with the player's mark on it. -->
<script lang="ts">
  import type { Mark } from "./notes.svelte.ts";

  let { digit, mark }: { digit: number; mark: Mark | undefined } = $props();
</script>

<span class={mark}>{digit}</span>

<style>
  span {
    position: relative;
    display: inline-block;
    width: 0.95em;
    line-height: 1.1;
    text-align: center;
  }
  .struck {
    color: var(--muted);
    font-weight: 400;
  }
  .struck::after {
    position: absolute;
    inset: 48% -0.05em auto;
    border-top: 0.12em solid var(--danger);
    content: "";
    transform: rotate(-40deg);
  }
  .circled {
    border-radius: 50%;
    outline: 0.08em solid var(--edge);
    background: var(--grape);
    color: var(--ink);
  }
</style>
