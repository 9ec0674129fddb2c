<!-- @component The end of a group's challenge or of a set of practice, with its score. -->
<script lang="ts">
  import type { Room, RoomChallenge } from "@numberhall/protocol";
  import { finishedIn, pointsOf, ROUND_SCORE, TOPIC_LEVELS } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import { practise } from "../practice/practise.ts";
  import RoundList from "./RoundList.svelte";
  import { challengeTitle } from "./rounds.ts";
  import Score from "./Score.svelte";

  /** From this share of the points, someone who chose their own level is offered the next. */
  const READY = 0.8;

  let {
    room,
    challenge,
    onreview,
  }: {
    room: Room;
    challenge: RoomChallenge;
    onreview: () => void;
  } = $props();
  const { group } = $derived(room);
  const { played, practice } = $derived(challenge);
  const title = $derived(challengeTitle(challenge));
  const score = $derived(played.reduce((sum, round) => sum + pointsOf(round), 0));
  const [finished, rounds] = $derived([finishedIn({ rounds: played }), challenge.rounds.length]);

  function again(level?: number): Promise<void> {
    return practise(room.you.name, { topic: practice?.topic, level, group: group?.id });
  }
</script>

<section class="card stack centred narrow">
  <Headline>
    {t(finished === rounds ? "page.challenges.finished" : "page.challenges.over", {
      title,
      finished,
      rounds,
    })}
  </Headline>
  <Score {score} most={rounds * ROUND_SCORE} />
  <RoundList {challenge} />
  {#if practice}
    {const { level } = $derived(practice)}
    {const isReady = $derived(level && level < TOPIC_LEVELS && score >= READY * rounds * ROUND_SCORE)}
    {#if level && isReady}
      <Button tone="sun" size="large" icon="up" onclick={() => again(level + 1)}>
        {t("page.practise.next", { level: level + 1 })}
      </Button>
    {/if}
    <Button
      tone={isReady ? "plain" : "sun"}
      size={isReady ? "medium" : "large"}
      icon="again"
      onclick={() => again(level)}
    >
      {t("page.practise.again")}
    </Button>
    <Button icon="tiles" href={group ? `g/${group.id}` : "practice"}>{t("page.practise.other")}</Button>
  {/if}
  <Button icon="chart" onclick={onreview}>{t("page.daily.review")}</Button>
  {#if group && !practice}
    <Button tone="sun" size="large" icon="right" href="g/{group.id}">
      {t("page.group.open", { kind: group.kind })}
    </Button>
  {/if}
</section>
