<!-- @component One moment of an example. Its numbers are drawn and not written, so that nothing reads them as the round's. -->
<script lang="ts">
  import { numberText } from "../../app/numbers.ts";
  import Art from "../../ui/Art.svelte";
  import Character from "../../ui/Character.svelte";
  import { container } from "../../ui/container.ts";
  import Expression from "../../ui/Expression.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { STAGE, type Thing } from "./storyboard.ts";

  let { things }: { things: [name: string, thing: Thing][] } = $props();
</script>

{#snippet face({ text = "", expression, icon }: Thing)}
  <b data-text={typeof text === "number" ? numberText(text) : text}>
    {#if expression}<Expression {expression} />{/if}
    {#if icon}<Icon name={icon} />{/if}
  </b>
{/snippet}

<div class="scene" dir="ltr" aria-hidden="true" {@attach container}>
  <div class="stage" style:width="{STAGE.width}em" style:height="{STAGE.height}em">
    {#each things as [name, thing] (name)}
      {const { x = 0, y = 0, size = 1, tilt = 0, character, art, width, tone } = $derived(thing)}
      <div class="thing middle" style:transform="translate({x}em, {y}em) rotate({tilt}deg)">
        {#if width !== undefined}
          <i style:width="{width}em" style:height="{size}em" style:background="var(--{tone})"></i>
        {:else}
          <span class="middle pop" style:font-size="{size}em">
            {#if character}
              <Character {character} />
            {:else if art}
              <Art name={art} />
            {:else if tone && tone !== "faint"}
              <Tile {tone}>{@render face(thing)}</Tile>
            {:else}
              {@render face(thing)}
            {/if}
          </span>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  /* Dark in both themes, like a little screen. */
  .scene {
    --fraction-size: 0.56em;
    --faint: #51479b;
    --edge: #090620;
    container-type: inline-size;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 0, #3d2f8f, #1d1746 85%);
    color: var(--cream);
    forced-color-adjust: none;
  }
  .stage {
    position: relative;
    font-size: calc(5 * var(--cqi));
    line-height: 1;
  }
  .thing {
    position: absolute;
    width: 0;
    height: 0;
  }
  .thing,
  span,
  i {
    flex: none;
    transition: all 0.55s cubic-bezier(0.3, 1.2, 0.5, 1);
  }
  i {
    border-radius: 0.3em;
  }
  b {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  b::before {
    content: attr(data-text);
  }
</style>
