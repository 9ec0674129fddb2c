<!-- @component The frame of every screen but the big one: tab title, top bar, menu and main landmark. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Backdrop from "./Backdrop.svelte";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import Lazy from "./Lazy.svelte";
  import Logo from "./Logo.svelte";

  interface Props {
    title?: string;
    wide?: boolean;
    /** Goes in the top bar. */
    bar?: Snippet;
    /** Replaces the menu's links. */
    menu?: Snippet<[close: () => void]>;
    children: Snippet;
  }

  let { title, wide = false, bar, menu, children }: Props = $props();
  let open = $state(false);
  const close = (): void => void (open = false);

  /** A screen reader should start at the new screen, as it would after a page load. */
  function takeFocus(main: HTMLElement): void {
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>{title ? t("page.site.tabTitle", { title }) : t("page.site.name")}</title></svelte:head>

<Backdrop />
<div class="page">
  <header class="inline">
    <a href="./" aria-label={t("page.site.home")}><Logo compact={bar !== undefined} /></a>
    {@render bar?.()}
    <Button icon="menu" size="small" aria-label={t("page.nav.menu")} onclick={() => (open = true)} />
  </header>
  <main class={["stack", { wide }]} tabindex="-1" {@attach takeFocus}>{@render children()}</main>
</div>

{#if open}
  <Dialog title={t("page.nav.menu")} onclose={close}>
    {#if menu}
      {@render menu(close)}
    {:else}
      {#if !session.isCalm}<Button href="leaderboard" icon="trophy" onclick={close}>
          {t("page.boards.title")}
        </Button>{/if}
      <Button href="me" icon="person" onclick={close}>{t("page.player.title")}</Button>
      <Button href="how-to-play" icon="help" onclick={close}>{t("page.howToPlay.title")}</Button>
    {/if}
    <Lazy load={() => import("./Preferences.svelte")} props={{}} />
  </Dialog>
{/if}

<style>
  .page {
    max-width: 68rem;
    margin-inline: auto;
    padding: 0 min(3.5vw, 1.5rem) 1.5rem;
    overflow-x: clip;
  }
  header {
    flex-wrap: wrap;
    justify-content: end;
    padding-block: 0.6rem clamp(0.8rem, 2.5vw, 1.75rem);
    gap: min(0.5rem, 1.8vw);
  }
  header > :global(.button.small) {
    font-size: min(0.95rem, 4.4vw);
  }
  @media print {
    header {
      display: none;
    }
  }
  @media (max-height: 30rem) {
    header {
      padding-block: 0.3rem 0.5rem;
    }
  }
  a {
    display: flex;
    margin-inline-end: auto;
    border-radius: 0.5rem;
    font-size: min(1.45rem, 7.25vw);
    text-decoration: none;
  }
  main:not(.wide) {
    max-width: 32rem;
    margin-inline: auto;
  }
</style>
