<!-- @component A pupil's rounds, newest first, each with its review. In one topic the latest review is open at once. -->
<script lang="ts">
  import { GROUP_LIMITS, type Group, type PupilProgress, type PupilRound } from "@numberhall/protocol";
  import { topicTitle, type Topic } from "@numberhall/rules";
  import { Query } from "../../../app/requests.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import { GAMES } from "../../../games/registry.ts";
  import Button from "../../../ui/Button.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Pending from "../../../ui/Pending.svelte";
  import Excerpt from "../../report/Excerpt.svelte";
  import { whenText } from "../group.ts";
  import { endingText, roundTitle } from "./progress.ts";

  const PAGE = 20;

  let { group, pupil, topic }: { group: Group; pupil: PupilProgress; topic?: Topic } = $props();
  const { playerId, name } = $derived(pupil);
  const id = $derived(group.id);
  const count = $derived(pupil.weeks.reduce((sum, week) => sum + week.rounds, 0));
  let shown = $state(PAGE);
  const query = new Query((client) => {
    void count;
    return client.request("group:rounds", { id, playerId, topic, limit: shown });
  });
  const rounds = $derived(query.data?.rounds);
  /** The rounds that a full class has kept only in its weekly totals. */
  const unlisted = $derived.by(() => {
    const [own] = query.data?.progress.pupils ?? [];
    if (!own || !rounds || query.data?.more) return 0;
    const counted = topic ? own.topics[topic]?.rounds : own.weeks.reduce((sum, week) => sum + week.rounds, 0);
    return (counted ?? 0) - rounds.length;
  });
  const hasReview = ({ resultOnly, game, moves }: PupilRound): boolean =>
    !resultOnly && !!GAMES[game].graded && moves > 0;
  /** Null once the reader has closed every review. */
  let chosenId = $state<string | null>();
  const reviewedId = $derived(chosenId === undefined && topic ? rounds?.find(hasReview)?.replayId : chosenId);
  const review = $derived(
    reviewedId ? session.client.request("group:review", { id, playerId, replayId: reviewedId }) : null,
  );

  function whatText(round: PupilRound): string {
    const what = t(topic || !round.topic ? GAMES[round.game].title : topicTitle(round.topic));
    return t("page.topics.round", { what, level: round.level ?? 0 });
  }
</script>

{#if unlisted > 0}<p class="muted">{t("page.progress.unlisted", { count: unlisted })}</p>{/if}
{#if !rounds}
  <Pending answer={query.answer} retry={query.reload} />
{:else if rounds.length === 0}
  {#if unlisted === 0}<p class="muted">{t("page.progress.noRounds")}</p>{/if}
{:else}
  <ul class="bare stack tighter" aria-label={t("page.progress.rounds")}>
    {#each rounds as round (round.replayId)}
      {const isOpen = $derived(round.replayId === reviewedId)}
      <li class="inline">
        <span class="grow">
          <span>{whatText(round)}</span>
          <small class="muted block">
            <bdi>{roundTitle(round)}</bdi> · {whenText(round.at)} · {endingText(round)}
          </small>
        </span>
        {#if round.accuracy !== undefined}
          <b>{t("page.coaching.percent", { accuracy: round.accuracy })}</b>
        {/if}
        {#if round.resultOnly}
          <small class="muted">{t("page.progress.resultOnly")}</small>
        {:else if !GAMES[round.game].graded}
          <Button size="small" href="replay/{round.replayId}">{t("page.replay.title")}</Button>
        {:else if hasReview(round)}
          <Button
            size="small"
            tone={isOpen ? "grape" : "plain"}
            aria-expanded={topic && isOpen}
            onclick={() => (chosenId = isOpen ? null : round.replayId)}
          >
            {t("page.results.review")}
          </Button>
        {/if}
        {#if topic && isOpen && review}<div class="stack tight review"><Excerpt {review} {name} /></div>{/if}
      </li>
    {/each}
  </ul>
  {#if query.data?.more && shown < GROUP_LIMITS.listedRounds}
    <Button tone="quiet" onclick={() => (shown = Math.min(shown + 5 * PAGE, GROUP_LIMITS.listedRounds))}>
      {t("page.progress.older")}
    </Button>
  {/if}
{/if}

{#if !topic && review}
  <Dialog title={t("page.results.review")} wide onclose={() => (chosenId = null)}>
    <Excerpt {review} {name} />
  </Dialog>
{/if}

<style>
  li {
    flex-wrap: wrap;
  }
  .review {
    width: 100%;
    padding-bottom: 0.6rem;
    border-bottom: 0.125rem solid var(--faint);
  }
</style>
