<!-- @component The questions that people write for a game, outside any room. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { SetsProps } from "../../games/game.ts";
  import { modesOf } from "../../games/modes.ts";
  import { loadAuthoring } from "../../games/registry.ts";
  import { settingsFor } from "../../games/setup.ts";
  import Loading from "../../ui/Loading.svelte";
  import Page from "../../ui/Page.svelte";
  import { createRoom, hostsClass } from "../home/entrances.ts";
</script>

<Page title={t("page.sets.title")}>
  <Loading load={loadAuthoring}>
    {#snippet children({ game, Sets })}
      {const host: SetsProps["host"] = (name, { options, settings }) => {
        const usual = settingsFor(modesOf(game)[0], hostsClass());
        return createRoom(game, name, { options, settings: { ...usual, ...settings } }, hostsClass());
      }}
      <Sets {host} />
    {/snippet}
  </Loading>
</Page>
