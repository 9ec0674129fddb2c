<script lang="ts">
  import { LIMITS, type History } from "@numberhall/protocol";
  import type { RecentRound } from "@numberhall/rules";
  import { onMount } from "svelte";
  import { nameText } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { takeFragment } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, formatNumber, t } from "../../app/text.ts";
  import { GAME_LIST, GAMES, partsOf } from "../../games/registry.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { Tone } from "../../ui/tones.ts";
  import { carriedIn, type Carried } from "./carry-link.ts";
  import Identity from "./Identity.svelte";

  const AT_FIRST = 6;
  const OUTCOMES = {
    won: { tone: "mint", icon: "check" },
    drew: { tone: "sun", icon: "minus" },
    lost: { tone: "coral", icon: "close" },
    unfinished: { tone: "cream", icon: "flag" },
  } as const;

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

  let all = $state(false);

  function detailOf(round: RecentRound): string {
    const when = dateText(round.at, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    const recap = partsOf(round.game, "records")?.recap?.(round);
    return recap ? t("page.player.recent.detail", { recap, when }) : when;
  }

  /** The player in a carry link. This device asks before it becomes them. */
  let offered = $state.raw<Carried | null>(null);
  const close = (): void => void (offered = null);

  function readAddress(): void {
    const fragment = takeFragment();
    if (!fragment) return;
    offered = carriedIn(fragment);
    if (!offered) toast(t("page.player.adopt.incomplete"));
  }

  function adopt({ token, name }: Carried): void {
    close();
    session.device.switchTo({ token, name });
    toast(t("page.player.adopt.done"));
  }

  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />

<!-- The games' cards go into the two columns in turn. -->
{#snippet cards(history: History, parity: 0 | 1)}
  {#each records as GameRecord, index (index)}
    {#if history.rounds > 0 && index % 2 === parity}<GameRecord {history} />{/if}
  {/each}
{/snippet}

{#snippet recent(rounds: History["recent"])}
  <section class="card stack tight">
    <h2>{t("page.player.recent.title")}</h2>
    {#if rounds.length === 0}
      <p>{t("page.player.recent.empty")}</p>
      <Button href="./" tone="sun" icon="play">{t("page.nav.play")}</Button>
    {:else}
      <ol class="bare" aria-label={t("page.player.recent.title")}>
        {#each all ? rounds : rounds.slice(0, AT_FIRST) as round, index (index)}
          {const { tone, icon } = $derived(OUTCOMES[round.outcome])}
          <li>
            <svelte:element
              this={round.hasReplay ? "a" : "div"}
              class="inline inset"
              href={round.hasReplay ? `replay/${round.replayId}` : undefined}
            >
              <Tile {tone}><Icon name={icon} /></Tile>
              <span>
                <b>
                  {t("page.player.recent.outcome", {
                    outcome: round.outcome,
                    game: t(GAMES[round.game].title),
                  })}
                </b> <small class="muted">{detailOf(round)}</small>
              </span>
              {#if round.hasReplay}<u>{t("page.replay.title")}</u>{/if}
            </svelte:element>
          </li>
        {/each}
      </ol>
      {#if rounds.length > AT_FIRST}
        <Button tone="quiet" size="small" onclick={() => (all = !all)}>
          {all ? t("page.list.fewer") : t("page.list.more")}
        </Button>
      {/if}
    {/if}
  </section>
{/snippet}

<Page title={t("page.player.title")} wide>
  <h1 class="inline">
    {#if name && session.playerId}<Avatar player={{ id: session.playerId }} />{/if}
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
        <a href="daily">{t("page.daily.calendar.open")}</a>
      </p>{/if}
    <div class="columns">
      <div class="stack">
        {@render recent(history.recent)}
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
  {#if offered}
    {const carried = $derived(offered)}
    <Dialog title={t("page.player.adopt.title")} onclose={close}>
      <p>
        <Sentence key="page.player.adopt.playAs" named={carried.name !== ""}>
          {#snippet name()}<bdi translate="no">{carried.name}</bdi>{/snippet}
        </Sentence>
        {t("page.player.adopt.warning")}
      </p>
      {#if session.name}
        <p>
          <Sentence key="page.player.adopt.stays">
            {#snippet name()}<bdi translate="no">{session.name}</bdi>{/snippet}
          </Sentence>
        </p>
      {/if}
      {#if session.device.others.length + 1 < LIMITS.devicePlayers}
        <Button tone="sun" onclick={() => adopt(carried)}>{t("page.player.adopt.yes")}</Button>
      {:else}
        <p class="problem">{t("page.switchPlayer.full", { max: LIMITS.devicePlayers })}</p>
      {/if}
      <Button onclick={close}>{t("page.player.adopt.no")}</Button>
    </Dialog>
  {/if}
</Page>

<style>
  h1 {
    gap: 0.4em;
    flex-wrap: wrap;
  }
  ul {
    display: flex;
    gap: clamp(0.3rem, 1.5vw, 1rem);
    flex-wrap: wrap;
  }
  ul li {
    display: grid;
    align-content: start;
    padding: 0.6em 0.1em;
    box-shadow: var(--lip);
    font-size: clamp(0.8rem, 3vw, 1.15rem);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
    flex: 1 1 0;
    max-width: 100%;
  }
  ul b {
    font-size: min(2.2em, 12vw);
  }
  ol li + li {
    margin-top: 0.3rem;
  }
  li > .inset {
    gap: 0 min(0.6rem, 3vw);
    padding: 0.45rem min(0.7rem, 3.5vw);
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
    flex-wrap: wrap;
  }
  span {
    display: grid;
    flex: 1 1 0;
    max-width: 100%;
  }
  small {
    font-weight: 400;
  }
  u {
    color: var(--link);
    font-size: 0.95rem;
  }
</style>
