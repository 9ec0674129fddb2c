<script lang="ts">
  import { notices } from "./notices.svelte.ts";
  import { session } from "./session.svelte.ts";
  import { refusalText, t } from "./text.ts";

  let container = $state<HTMLElement>();
  const lost = $derived(session.status === "reconnecting");
  /** It promises only what the server will keep. */
  const stake = $derived.by(() => {
    const { room } = session;
    if (!room || (room.public && room.phase === "lobby")) return "none";
    return room.phase !== "results" && room.you.inRound ? "round" : "seat";
  });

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
      <p class="pop lost callout">
        {session.refusal ? refusalText(session.refusal) : t("page.connection.lost", { stake })}
      </p>
    {/if}
  </div>
  <div role="alert">
    {#key notices.toast}
      {#if notices.toast}<p class="pop callout">{notices.toast.text}</p>{/if}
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
    grid-template-columns: minmax(0, 30rem);
    justify-content: center;
    width: auto;
    padding: 0 0.75rem;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .notices p {
    width: fit-content;
    margin: 0.5rem auto 0;
    padding: 0.55rem 1rem;
    box-shadow: var(--lip);
    font-weight: 500;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .notices .lost {
    background: var(--coral);
  }
</style>
