<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";
  import type { Tone } from "./tones.ts";

  type Props = Omit<HTMLButtonAttributes, "onclick"> &
    Pick<HTMLAnchorAttributes, "href" | "target" | "download"> & {
      /** `sun` is for the one obvious action on a screen. */
      tone?: Tone | "plain" | "quiet";
      size?: "small" | "medium" | "large";
      icon?: IconName;
      /** While a promise from here is pending, more taps do nothing. */
      onclick?: () => unknown;
    };

  let { tone = "plain", size = "medium", icon, onclick, children, ...rest }: Props = $props();
  let busy = $state(false);
  const coloured = $derived(tone !== "plain" && tone !== "quiet");

  async function press(): Promise<void> {
    if (busy || !onclick) return;
    busy = true;
    try {
      await onclick();
    } finally {
      busy = false;
    }
  }
</script>

<svelte:element
  this={rest.href ? "a" : "button"}
  type={rest.href ? undefined : "button"}
  {...rest}
  class={["button", size, { coloured, busy, quiet: tone === "quiet", round: !children }]}
  style:--fill={coloured ? `var(--${tone})` : undefined}
  onclick={press}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: min(0.45em, 3vw);
    max-width: 100%;
    min-height: min(3rem, 18vw);
    padding: 0.35em min(1em, 5vw);
    border: var(--border);
    border-radius: var(--radius);
    background: light-dark(#ffffff, #40368a);
    box-shadow: var(--lip);
    color: var(--text);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition:
      translate 0.08s,
      box-shadow 0.08s;
    font-size: min(1em, 8.5vw);
  }
  .coloured {
    background: var(--fill);
    color: var(--ink);
  }
  .small {
    min-height: min(2.5rem, 14vw);
    padding-inline: min(0.6em, 3vw);
    border-radius: min(0.8rem, 4vw);
    font-size: min(0.95rem, 7.5vw);
  }
  .large {
    min-height: min(3.75rem, 22vw);
    font-size: min(1.4rem, 9vw);
  }
  .round {
    flex: none;
    min-width: min(2.75rem, 14vw);
    padding-inline: min(0.6em, 3vw);
  }
  .quiet {
    padding-inline: min(0.5em, 2.7vw);
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: var(--link);
    font-weight: 500;
  }
  .button > :global(bdi) {
    min-width: 0;
  }
  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.05);
    }
    .quiet:hover {
      text-decoration: underline;
    }
  }
  .button:active,
  .busy,
  .button:disabled {
    box-shadow: none;
    translate: 0 0.2rem;
  }
  .button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
</style>
