<!-- @component The rounds of a lesson or a challenge, in order. -->
<script lang="ts">
  import type { Way } from "@numberhall/rules";
  import { tick, type Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Tile from "../../ui/Tile.svelte";
  import ExercisePicker from "./ExercisePicker.svelte";
  import { roundLabel, type RoundLabel } from "./exercises.ts";

  interface Props {
    rounds: string[];
    way: Way;
    most: number;
    /** For rounds that are no exercises: what one is called, and how it is changed. */
    other?: (name: string) => (RoundLabel & { change: () => unknown }) | undefined;
    /** More ways to add a round. */
    children?: Snippet;
  }

  let { rounds = $bindable(), way, most, other, children }: Props = $props();
  /** The round that is being chosen. One past the last adds a round. */
  let picking = $state<number>();
  let list = $state<HTMLElement>();

  function pick(name: string): void {
    rounds[picking ?? rounds.length] = name;
    picking = undefined;
  }

  async function focusRow(index: number): Promise<void> {
    await tick();
    list?.children[Math.min(index, rounds.length - 1)]?.querySelector("button")?.focus();
  }

  function moveUp(index: number): Promise<void> {
    rounds.splice(index - 1, 0, ...rounds.splice(index, 1));
    return focusRow(index - 1);
  }

  function remove(index: number): Promise<void> {
    rounds.splice(index, 1);
    return focusRow(index);
  }
</script>

<ol class="bare stack tighter" bind:this={list}>
  {#each rounds as name, index (index)}
    {const special = $derived(other?.(name))}
    {const { title, note, tone } = $derived(special ?? roundLabel(name))}
    {const round = $derived(index + 1)}
    <li class="row">
      <button
        class="bare inline"
        type="button"
        aria-label={t("page.rounds.change", { round, title, note })}
        onclick={() => (special ? special.change() : (picking = index))}
      >
        <Tile {tone}>{round}</Tile>
        <span><b class="block">{title}</b><small class="muted">{note}</small></span>
      </button>
      {#if rounds.length > 1}
        <span class="moves">
          {#if index > 0}
            <Button
              size="small"
              icon="up"
              aria-label={t("page.rounds.up", { round })}
              onclick={() => moveUp(index)}
            />
          {/if}
          <!-- The next round moves into this row, and a double click must not find the same button there. -->
          {#key rounds.length}
            <Button
              size="small"
              icon="minus"
              aria-label={t("page.rounds.remove", { round })}
              onclick={() => remove(index)}
            />
          {/key}
        </span>
      {/if}
    </li>
  {/each}
</ol>
{#if rounds.length < most}
  <div class="row adding">
    <Button size="small" icon="plus" onclick={() => (picking = rounds.length)}>{t("page.rounds.add")}</Button>
    {@render children?.()}
  </div>
{/if}

{#if picking !== undefined}
  <ExercisePicker
    {way}
    chosen={rounds[picking]}
    near={rounds[picking] ?? rounds.findLast((name) => !other?.(name))}
    onpick={pick}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  li {
    justify-content: end;
    gap: 0.3rem;
  }
  button {
    flex: 1 1 9rem;
    min-width: 0;
    font-size: min(1em, 6.5vw);
    padding: 0.4rem 0.55rem;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
    text-align: start;
  }
  button span {
    min-width: 0;
  }
  .moves {
    display: flex;
    gap: 0.25rem;
  }
  .adding > :global(button) {
    flex: 1 1 auto;
  }
</style>
