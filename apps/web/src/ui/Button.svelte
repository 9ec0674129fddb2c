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
    gap: 0.45em;
    min-height: 3rem;
    padding: 0.35em 1em;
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
  }
  .coloured {
    background: var(--fill);
    color: var(--ink);
  }
  .small {
    min-height: 2.5rem;
    padding-inline: 0.6em;
    border-radius: 0.8rem;
    font-size: 0.95rem;
  }
  .large {
    min-height: 3.75rem;
    font-size: 1.4rem;
  }
  .round {
    flex: none;
    min-width: 2.75rem;
    padding-inline: 0.6em;
  }
  .quiet {
    padding-inline: 0.5em;
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: var(--link);
    font-weight: 500;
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
