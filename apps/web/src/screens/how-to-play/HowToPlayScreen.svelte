<script lang="ts">
  import { t } from "../../app/text.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Rules from "../../games/Rules.svelte";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";

  let { game }: { game: string | undefined } = $props();
  const asked = $derived(GAME_LIST.filter(({ name }) => name === game));
  const games = $derived(asked.length > 0 ? asked : GAME_LIST);
</script>

<Page title={t("page.howToPlay.title")} wide={games.length > 1}>
  <h1 class="centred">{t("page.howToPlay.title")}</h1>
  <div class="columns">
    {#each games as { name, title } (name)}
      <section class="card stack">
        <h2>{t(title)}</h2>
        <Rules room={{ game: name, settings: {} }} />
      </section>
    {/each}
  </div>
  <div class="centred">
    <Button href="./" tone="sun" size="large" icon="play">{t("page.howToPlay.play")}</Button>
  </div>
</Page>
