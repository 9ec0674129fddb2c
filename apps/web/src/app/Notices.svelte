<script lang="ts">
  import { notices } from "./notices.svelte.ts";
  import { session } from "./session.svelte.ts";
  import { refusalText, t } from "./text.ts";

  let container = $state<HTMLElement>();
  const lost = $derived(session.status === "reconnecting");

  // A notice shows above an open dialog only if it enters the browser's top layer after the dialog did.
  $effect(() => {
    if (!container || !("showPopover" in container) || !(notices.toast || lost)) return;
    const raised = container;
    raised.popover = "manual";
    raised.showPopover();
    return () => raised.removeAttribute("popover");
  });
</script>

<div class="notices" bind:this={container}>
  <div role="status" aria-label={t("page.connection.label")}>
    {#if lost}
      <p class="pop lost">{session.refusal ? refusalText(session.refusal) : t("page.connection.lost")}</p>
    {/if}
  </div>
  <div role="alert">
    {#key notices.toast}
      {#if notices.toast}<p class="pop">{notices.toast.text}</p>{/if}
    {/key}
  </div>
</div>

<div class="visually-hidden" role="log" aria-label={t("page.announcements")}>
  {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .notices {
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
  .notices p {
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
  .notices .lost {
    background: var(--coral);
  }
</style>
