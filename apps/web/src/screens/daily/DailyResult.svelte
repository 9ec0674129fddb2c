<!-- @component The end of a Daily: the score, how it compares, everyone's ways, and what tomorrow brings. -->
<script lang="ts">
  import type { RoomChallenge } from "@numberhall/protocol";
  import { DAILY_ROUNDS, DAILY_SCORE, pointsOf, ROUND_SCORE } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { dayText, formatNumber, refusalText, sentences, t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import { GAMES, withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { kindTitle } from "../challenge/rounds.ts";
  import Score from "../challenge/Score.svelte";
  import { enterNow, playDaily } from "../home/entrances.ts";
  import { squaresOf } from "./daily.ts";
  import GroupResults from "./GroupResults.svelte";
  import { DailyResults } from "./results.svelte.ts";
  import Spread from "./Spread.svelte";
  import Tomorrow from "./Tomorrow.svelte";

  let { challenge }: { challenge: RoomChallenge } = $props();
  const { day, played, rounds, isUnranked } = $derived(challenge);
  const awaited = untrack(() => (isUnranked ? 0 : DAILY_ROUNDS));
  const results = new DailyResults(() => ({ day }), awaited);
  const status = $derived((results.status?.played.length ?? 0) >= awaited ? results.status : undefined);
  const score = $derived(played.reduce((sum, round) => sum + pointsOf(round), 0));
  const streak = $derived(isUnranked ? 0 : (status?.streak ?? 0));
  const line = $derived.by(() => {
    const [squares, link] = [played.map(squaresOf).join(" "), `${address.root}/daily`];
    return t("page.daily.line", {
      day: dayText(day),
      score,
      most: DAILY_SCORE,
      squares,
      streak,
      address: link,
    });
  });
  /** The round and the player that the review opens on. */
  let opened = $state.raw<{ round?: number; playerId?: string }>();
</script>

<section class="columns" aria-label={t("page.daily.title")}>
  <div class="stack">
    {#if status && status.today > day && !isUnranked}
      <Button tone="mint" icon="calendar" onclick={() => enterNow(playDaily)}>
        {t("page.daily.new")}
      </Button>
    {/if}
    <div class="card stack tight centred">
      <Headline>{t("page.daily.heading", { day: dayText(day) })}</Headline>
      <p class="row centred">
        <Score {score} most={DAILY_SCORE} />
        {#if streak > 0}<b class="tag pop"><Icon name="flame" /> {t("page.daily.streak", { streak })}</b>{/if}
      </p>
      <ol class="bare rounds">
        {#each rounds as round, index (index)}
          {const points = $derived(played[index] ? pointsOf(played[index]) : 0)}
          <li>
            <button type="button" aria-haspopup="dialog" onclick={() => (opened = { round: index })}>
              <i
                style:height="{(points / ROUND_SCORE) * 100}%"
                style:background="var(--{GAMES[round.game].tone})"
                style:animation-delay="{0.2 * index}s"
              ></i>
              <b>{formatNumber(points)}</b>
              <small>{kindTitle(round)}</small>
            </button>
          </li>
        {/each}
      </ol>
      <div class="row actions">
        <Button size="small" icon="bulb" onclick={() => (opened = {})}>{t("page.daily.bestWays")}</Button>
        {#if !isUnranked}
          <CopyButton tone="sun" size="small" text={line} done={t("page.daily.copied")}>
            {t("page.daily.share")}
          </CopyButton>
        {/if}
      </div>
      {#if isUnranked}
        <p>{status?.unranked && status.today === day ? t(status.unranked) : t("page.daily.unranked")}</p>
        <Button tone="sun" size="large" icon="calendar" href="daily">{t("page.daily.calendar.open")}</Button>
      {/if}
    </div>
    {#if status && !isUnranked && day >= status.today - 1}
      <GroupResults {results} onways={(playerId) => (opened = { playerId })} />
    {/if}
  </div>
  <div class="stack">
    {#if !status}
      <Waiting>{results.refusal ? refusalText(results.refusal) : t("page.boards.fetching")}</Waiting>
    {:else}
      {const { place, players } = $derived(status)}
      {const standing = $derived(
        sentences(!isUnranked && !!place && t("page.daily.place", { place, players })),
      )}
      {#if !isUnranked && !session.isCalm}<Spread {status} />{/if}
      {#if status.today === day}<Tomorrow {status} />{/if}
      <Spoken text={t("page.daily.spoken", { score, most: DAILY_SCORE, standing, streak })} />
    {/if}
  </div>
</section>

{#if opened}
  <Dialog title={t("page.daily.bestWays")} wide onclose={() => (opened = undefined)}>
    <Lazy
      load={() => withParts(import("../challenge/ChallengeReview.svelte"), "review")}
      props={{ challenge, first: opened, others: isUnranked ? [] : results.inGroup?.rows }}
    />
  </Dialog>
{/if}

<style>
  .rounds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-top: 0.3rem;
  }
  li {
    flex: 1 1 4.5rem;
  }
  button {
    position: relative;
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.4rem 0.2rem 0.5rem;
    overflow: hidden;
    isolation: isolate;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--cream);
    color: var(--ink);
    line-height: 1.1;
  }
  button b {
    font-size: 1.6rem;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    z-index: -1;
    transform-origin: bottom;
    animation: fill 0.7s ease-out backwards;
  }
  .actions > :global(*) {
    flex: auto;
  }
  @keyframes fill {
    from {
      scale: 1 0;
    }
  }
</style>
