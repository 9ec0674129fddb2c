<script lang="ts">
  import type { Answer, History } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { GAME_LIST, partsOf } from "../../games/registry.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Adoption from "./Adoption.svelte";
  import Identity from "./Identity.svelte";
  import RecentRounds from "./RecentRounds.svelte";
  import Totals from "./Totals.svelte";

  const records = GAME_LIST.flatMap(({ name }) => partsOf(name, "records")?.Record ?? []);

  let answer = $state.raw<Answer<"player:history"> | null>(null);
  const history = $derived(answer?.ok ? answer.history : null);
  const name = $derived(session.name || history?.name || "");

  async function load(): Promise<void> {
    const { client } = session;
    answer = null;
    const answered = await client.request("player:history", {});
    if (client === session.client) answer = answered;
  }

  // This runs again whenever this device becomes another player.
  $effect(() => void load());
</script>

<!-- The games' cards go into the two columns in turn. -->
{#snippet cards(history: History, parity: 0 | 1)}
  {#each records as GameRecord, index (index)}
    {#if history.rounds > 0 && index % 2 === parity}<GameRecord {history} />{/if}
  {/each}
{/snippet}

<Page title={t("page.player.title")} wide>
  <h1>
    {#if name && session.playerId}<Avatar player={{ id: session.playerId, name }} />{/if}
    <bdi translate="no">{nameText(name) || t("page.player.title")}</bdi>
  </h1>
  {#if history}
    {#if history.rounds > 0}<Totals {history} />{/if}
    {#if history.dailyStreak}
      <p class="centred">
        <b class="tag"><Icon name="flame" /> {t("page.daily.running", { streak: history.dailyStreak })}</b>
      </p>{/if}
    <div class="columns">
      <div class="stack">
        <RecentRounds rounds={history.recent} />
        {@render cards(history, 1)}
      </div>
      <div class="stack">
        {@render cards(history, 0)}
        <Identity {name} />
      </div>
    </div>
  {:else if answer && !answer.ok}
    <p class="problem" role="alert">{refusalText(answer.error)}</p>
    <Button icon="again" onclick={load}>{t("page.nav.retry")}</Button>
  {:else}
    <Waiting>{t("page.player.fetching")}</Waiting>
  {/if}
  <Adoption />
</Page>

<style>
  h1 {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  bdi {
    min-width: 0;
  }
</style>
