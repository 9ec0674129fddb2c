<!-- @component The questions that people write for a game, outside any room. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { SetsProps } from "../../games/game.ts";
  import { GAME_LIST, loadParts, partsOf } from "../../games/registry.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Page from "../../ui/Page.svelte";
  import { createRoom } from "../home/entrances.ts";
</script>

<Page title={t("page.sets.title")}>
  <Loading load={() => loadParts("play")}>
    {#each GAME_LIST as { name: game } (game)}
      {const { loadSets } = $derived(partsOf(game, "play"))}
      {const host: SetsProps["host"] = (name, { options, settings }) =>
        createRoom(game, name, options, settings)}
      {#if loadSets}<Lazy load={loadSets} props={{ host }} />{/if}
    {/each}
  </Loading>
</Page>
