<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import { GAME_LIST, partsOf } from "../../games/registry.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import type { Tone } from "../../ui/tones.ts";
  import Adoption from "./Adoption.svelte";
  import Identity from "./Identity.svelte";
  import RecentRounds from "./RecentRounds.svelte";

  const records = GAME_LIST.flatMap(({ name }) => partsOf(name, "records")?.Record ?? []);

  const query = new Query((client) => client.request("player:history", {}));
  const history = $derived(query.data?.history);
  const name = $derived(session.name || history?.name || "");

  const totalsOf = (history: History): { label: string; value: number; tone: Tone }[] => [
    { label: t("page.player.totals.rounds"), value: history.rounds, tone: "sky" },
    { label: t("page.player.totals.wins"), value: history.wins, tone: "sun" },
    { label: t("page.player.totals.streak"), value: history.streak, tone: "coral" },
    { label: t("page.player.totals.bestStreak"), value: history.bestStreak, tone: "mint" },
  ];
</script>

<!-- The games' cards go into the two columns in turn. -->
{#snippet cards(history: History, parity: 0 | 1)}
  {#each records as GameRecord, index (index)}
    {#if history.rounds > 0 && index % 2 === parity}<GameRecord {history} />{/if}
  {/each}
{/snippet}

<Page title={t("page.player.title")} wide>
  <h1 class="inline">
    {#if name && session.playerId}<Avatar player={{ id: session.playerId, name }} />{/if}
    <bdi class="grow" translate="no">{nameText(name) || t("page.player.title")}</bdi>
  </h1>
  {#if history}
    {#if history.rounds > 0}
      <ul class="bare" aria-label={t("page.player.totals.label")}>
        {#each totalsOf(history) as { label, value, tone } (tone)}
          <li class="pop callout" style:background="var(--{tone})"><b>{formatNumber(value)}</b> {label}</li>
        {/each}
      </ul>
    {/if}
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
  {:else}
    <Pending answer={query.answer} retry={query.reload} text={t("page.player.fetching")} />
  {/if}
  <Adoption />
</Page>

<style>
  h1 {
    gap: 0.4em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: clamp(0.3rem, 1.5vw, 1rem);
  }
  li {
    display: grid;
    align-content: start;
    padding: 0.6em 0.1em;
    box-shadow: var(--lip);
    font-size: clamp(0.8rem, 3vw, 1.15rem);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }
  li b {
    font-size: 2.2em;
  }
</style>
