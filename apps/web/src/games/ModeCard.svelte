<!-- @component A mode as a picture, with its name, a line and a few facts. With `onpick` the whole card is its button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../app/text.ts";
  import Art from "../ui/Art.svelte";
  import Icon from "../ui/Icon.svelte";
  import Tile from "../ui/Tile.svelte";
  import type { ModeInfo } from "./mode.ts";

  interface Props {
    mode: ModeInfo;
    /** A lesson's own name. */
    title?: string;
    /** Without it the card gives the usual length, and with null it gives none. */
    rounds?: number | null;
    isChosen?: boolean;
    onpick?: () => unknown;
    /** What a tap does, if that is not to pick this mode. */
    action?: string;
    /** Takes the place of the number of players. */
    children?: Snippet;
  }

  let {
    mode,
    title = t(mode.title),
    rounds = mode.options?.rounds ?? 1,
    isChosen,
    onpick,
    action,
    children,
  }: Props = $props();
  const id = $props.id();
  let isBusy = $state(false);

  async function pick(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      await onpick?.();
    } finally {
      isBusy = false;
    }
  }
</script>

<div class={["mode", { pickable: onpick, isChosen, isBusy }]}>
  <span class="picture middle" style:background-color="var(--{mode.tone})" aria-hidden="true">
    <Art name={mode.art} />
    <span class="face"><Tile tone="cream" tilt={7}>{mode.face}</Tile></span>
  </span>
  <div class="words">
    {#if onpick}
      <button
        type="button"
        class="bare row apart"
        aria-describedby={id}
        aria-current={isChosen || undefined}
        onclick={pick}
      >
        <b class="grow">{title}</b>
        {#if action}<span class="tag">{action}</span>{:else if isChosen}<Icon name="check" />{/if}
      </button>
    {:else}<h2>{title}</h2>{/if}
    <p {id}>{t(mode.line)}</p>
    <div class="facts row">
      {#if rounds !== null}
        <span>
          <Icon name="clock" />
          {t("page.time.minutes", { minutes: Math.round(mode.minutes * rounds) })}
        </span>
      {/if}
      {#if children}{@render children()}{:else}
        <span><Icon name="people" /> {t("page.modes.players", { count: mode.players })}</span>
      {/if}
    </div>
  </div>
</div>

<style>
  .mode {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem min(0.8rem, 3.5vw);
    height: 100%;
    border-radius: var(--radius);
    text-align: start;
  }
  .pickable {
    padding: min(0.5rem, 2.5vw);
    border: 0.125rem solid var(--outline);
    background: var(--surface);
    box-shadow: 0 0.15rem 0 var(--edge);
    transition: translate 0.08s;
  }
  .isChosen {
    background: light-dark(#ece4ff, #4a3d9a);
  }
  .pickable:active,
  .isBusy {
    box-shadow: none;
    translate: 0 0.15rem;
  }
  .picture {
    position: relative;
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border: var(--border);
    border-radius: 0.28em;
    background-image: repeating-conic-gradient(#ffffff40 0 15deg, transparent 0 30deg);
    font-size: min(2.8rem, 12vw);
  }
  .face {
    position: absolute;
    inset-inline-end: -0.35em;
    bottom: -0.2em;
    display: flex;
    font-size: 0.33em;
  }
  .words {
    display: grid;
    flex: 1 1 9rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    min-width: 0;
  }
  h2,
  button {
    gap: 0 0.4rem;
    font-size: min(1.15rem, 8vw);
    line-height: 1.15;
    text-align: start;
  }
  button::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
  }
  button:focus-visible {
    outline: none;
  }
  button:focus-visible::after {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.1875rem;
  }
  p,
  .facts {
    font-size: min(0.9rem, 7vw);
    line-height: 1.2;
  }
  .facts {
    gap: 0.1rem 0.8rem;
    color: var(--muted);
    font-weight: 500;
  }
  /* A second button lies above the one that covers the card. */
  .facts > :global(button) {
    position: relative;
  }
</style>
