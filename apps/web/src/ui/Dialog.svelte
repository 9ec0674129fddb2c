<!-- @component A modal sheet that is open for as long as it is rendered. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { notices } from "../app/notices.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    /** It stays open when a round begins. So does any dialog with a `data-unsaved` element in it. */
    lasting?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, wide = false, lasting = false, onclose, children }: Props = $props();
  const id = $props.id();
  const roundsBefore = notices.roundsBegun;
  const overtaken = $derived(notices.roundsBegun > roundsBefore && notices.roundIsOn);

  /** Nobody should miss the start of a round behind a dialog. */
  function makeWay(dialog: HTMLDialogElement): void {
    if (overtaken) untrack(() => lasting || dialog.querySelector("[data-unsaved]") || onclose());
  }

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // A dialog that is removed while open does not hand the focus back by itself.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<dialog
  class={["card", { wide }]}
  aria-labelledby={id}
  closedby="any"
  {onclose}
  {@attach open}
  {@attach makeWay}
>
  <header>
    <h2 {id}>{title}</h2>
    <Button icon="close" size="small" aria-label={t("page.dialog.close")} onclick={onclose} />
    {#if overtaken}
      <p class="pop callout inline apart" role="alert">
        {t("page.dialog.roundBegun")}
        <Button tone="sun" size="small" icon="right" onclick={onclose}>{t("page.dialog.toRound")}</Button>
      </p>
    {/if}
  </header>
  <div class="stack">{@render children()}</div>
  <!-- A modal dialog silences the live regions outside it. -->
  <p class="visually-hidden" aria-live="assertive">{notices.toast?.text}</p>
</dialog>

<style>
  dialog {
    top: var(--banner-height);
    width: min(30rem, max(100% - 1rem, 95%));
    max-width: none;
    max-height: calc(var(--screen-height) - 1.5rem);
    margin: auto;
    padding-top: 0;
    scroll-padding-top: 5rem;
    overscroll-behavior: contain;
    color: var(--text);
    font-size: 1.0625rem;
    text-align: start;
    animation: rise 0.25s var(--spring);
  }
  .wide {
    width: min(48rem, max(100% - 1rem, 95%));
  }
  dialog::backdrop {
    background: #0d0930b3;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem min(1rem, 2.5vw);
    position: sticky;
    top: 0;
    z-index: 1;
    margin: 0 -8px 0.4rem;
    padding: min(0.85rem, 4.25vw) 8px min(0.6rem, 3vw);
    background: var(--surface);
  }
  header p {
    grid-column: 1 / -1;
    padding-block: 0.4rem 0.6rem;
    padding-inline: 0.8rem 0.5rem;
    font-weight: 600;
  }
  h2 {
    font-size: min(1.35rem, 8.5vw);
  }
  div {
    container-type: inline-size;
  }
  @keyframes rise {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
