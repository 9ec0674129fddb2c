<script lang="ts">
  import { partsOf } from "../../games/parts.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";

  let { game }: { game: string | undefined } = $props();
  const asked = $derived(GAME_LIST.filter(({ name }) => name === game));
  const games = $derived(asked.length > 0 ? asked : GAME_LIST);
</script>

<Page title="How to play" wide={games.length > 1}>
  <h1 class="centred">How to play</h1>
  <div class="columns">
    {#each games as { name, title } (name)}
      {const { HowToPlay } = $derived(partsOf(name))}
      <section class="card stack">
        <h2>{title}</h2>
        <HowToPlay />
      </section>
    {/each}
  </div>
  <div class="centred"><Button href="./" tone="sun" size="large" icon="play">Let's play</Button></div>
</Page>
