<!-- @component A game's picture on the lit stage, under its heading. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { innerWidth } from "svelte/reactivity/window";
  import Spotlight from "../../ui/Spotlight.svelte";

  /** With less of the screen's width than this, the title needs a row to itself. */
  const SHARED_BELOW = 0.6;

  interface Props {
    /** It fills the big screen, and its type is read from across a room. */
    projected?: boolean;
    /** On a phone, the lists beside it say the same to a screen reader. */
    repeats?: boolean;
    title: Snippet;
    /** Go before and after the title. */
    before?: Snippet;
    after?: Snippet;
    children: Snippet;
  }

  let { projected = false, repeats = false, title, before, after, children }: Props = $props();
  let width = $state(0);
</script>

<Spotlight flex={projected ? 8 : "none"}>
  <div class={["panel vertical", { projected }]} aria-hidden={repeats || undefined}>
    <header
      class={["row", { shared: width < SHARED_BELOW * (innerWidth.current ?? 0) }]}
      bind:clientWidth={width}
    >
      <div class="side">{@render before?.()}</div>
      <div class="title">{@render title()}</div>
      <div class="side">{@render after?.()}</div>
    </header>
    {@render children()}
  </div>
</Spotlight>

<style>
  .panel {
    --danger: #ff9dab;
    --edge: #090620;
    flex: 1;
    gap: 0.5em;
    margin-block: -0.2rem;
    font-size: min(1em, 7vw);
    text-align: start;
  }
  header {
    justify-content: center;
    gap: 0.2em 0.7em;
    font-weight: 600;
  }
  .title {
    flex: 1 1 9em;
    min-width: 0;
    font-size: 1.15em;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
  .title > :global(*) {
    font-size: inherit;
  }
  .side {
    display: contents;
  }
  @media (min-width: 56rem) {
    .projected header {
      display: grid;
      grid-template-columns: 1fr minmax(0, auto) 1fr;
      min-height: 2em;
      font-size: 1.45em;
    }
    .projected header.shared {
      grid-template-columns: 1fr auto;
      font-size: 1.15em;
    }
    .projected .shared .title {
      grid-area: 1 / 1 / 2 / 3;
    }
    .projected .side {
      display: flex;
      white-space: nowrap;
    }
    .projected .title + .side {
      justify-content: end;
      text-align: end;
    }
    .projected .side > :global(small) {
      width: 14em;
      font-size: 0.65em;
      font-weight: 500;
      line-height: 1.1;
      white-space: normal;
    }
  }
</style>
