<script lang="ts">
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    /** Gets a function, so that quick taps each count even before the first is answered. */
    onstep: (step: (value: number) => number) => unknown;
  }

  let { label, value, min, max, onstep }: Props = $props();
  const step = (by: number): void => void onstep((from) => Math.min(max, Math.max(min, from + by)));
</script>

<div class="inline" role="group" aria-label={label}>
  <span class="grow">{label}</span>
  <Button size="small" icon="minus" aria-label={t("page.stepper.fewer")} onclick={() => step(-1)} />
  <output>{value}</output>
  <Button size="small" icon="plus" aria-label={t("page.stepper.more")} onclick={() => step(1)} />
</div>

<style>
  div {
    font-weight: 500;
    flex-wrap: wrap;
  }
  span {
    flex-basis: 7rem;
  }
  output {
    width: 1.5em;
    font-size: 1.6rem;
    font-weight: 600;
    text-align: center;
  }
</style>
