<!-- @component Moves through a round, from step 0 to `last`. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  interface Props {
    step: number;
    last: number;
    /** What happened at this step. */
    caption: string;
  }

  let { step = $bindable(), last, caption }: Props = $props();
  const ended = $derived(step >= last);
</script>

<div class="steps">
  <p role="status">{caption}</p>
  {#if last > 0}
    <Button icon="left" aria-label={t("page.replay.back")} onclick={() => (step = Math.max(0, step - 1))} />
    <input
      type="range"
      min="0"
      max={last}
      bind:value={step}
      aria-label={t("page.replay.step")}
      aria-valuetext={t("page.replay.position", { step, last })}
    />
    <Button tone="sun" icon={ended ? "again" : "right"} onclick={() => (step = ended ? 0 : step + 1)}>
      {ended ? t("page.replay.restart") : t("page.replay.next")}
    </Button>
  {/if}
</div>

<style>
  .steps {
    display: flex;
    align-items: center;
    gap: 0.4rem min(0.6rem, 3vw);
    flex-wrap: wrap;
  }
  p {
    display: grid;
    align-content: center;
    min-height: 2.6em;
    font-size: 1.15rem;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    width: 100%;
  }
  input {
    width: 0;
    height: 2.5rem;
    accent-color: var(--link);
    flex: 1 1 3rem;
  }
  .steps > :global(:last-child) {
    min-width: min(7.25rem, 100%);
  }
</style>
