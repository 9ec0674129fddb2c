<script lang="ts">
  import { notices } from "./notices.svelte.ts";
  import { session } from "./session.svelte.ts";

  let shelf = $state<HTMLElement>();
  const lost = $derived(session.status === "reconnecting");

  // Only the top layer shows above an open dialog, and only what entered it last.
  $effect(() => {
    if (!shelf || !("showPopover" in shelf) || !(notices.toast || lost)) return;
    const raised = shelf;
    raised.popover = "manual";
    raised.showPopover();
    return () => raised.removeAttribute("popover");
  });
</script>

<div class="shelf" bind:this={shelf}>
  <div role="status" aria-label="Connection">
    {#if lost}
      <p class="pop lost">{session.problem ?? "Reconnecting… Your place is safe."}</p>
    {/if}
  </div>
  <div role="alert">
    {#key notices.toast}
      {#if notices.toast}<p class="pop">{notices.toast.text}</p>{/if}
    {/key}
  </div>
</div>

<div class="visually-hidden" role="log" aria-label="Announcements">
  {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .shelf {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
    display: grid;
    justify-items: center;
    width: auto;
    padding: 0 0.75rem;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .shelf p {
    max-width: 30rem;
    margin-top: 0.5rem;
    padding: 0.55rem 1rem;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--sky);
    box-shadow: var(--lip);
    color: var(--ink);
    font-weight: 500;
    text-align: center;
  }
  .shelf .lost {
    background: var(--coral);
  }
</style>
