<!-- @component The end of a challenge, with its score. A Daily also has the day's spread, the streak and a line to share. -->
<script lang="ts">
  import type { ChallengeStatus, Room, RoomChallenge } from "@numberhall/protocol";
  import { bandOf, finishedIn, pointsOf, ROUND_SCORE, type PlayedRound } from "@numberhall/rules";
  import { whenOutdated } from "../../app/requests.svelte.ts";
  import { ROOT } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { dayText, t } from "../../app/text.ts";
  import Bars from "../../ui/Bars.svelte";
  import Button from "../../ui/Button.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { enterAsKnown, playDaily } from "../home/entrances.ts";
  import RoundList from "./RoundList.svelte";

  /** The last round reaches the board a moment after it ends, and others finish all day. */
  const ASK_AGAIN_MS = { pending: 400, settled: 30_000 };
  const LABEL_EVERY = 100;
  const SQUARES = 5;

  let { room, challenge, onreview }: { room: Room; challenge: RoomChallenge; onreview: () => void } =
    $props();
  const { id, day, title = "" } = $derived(challenge);
  const isDaily = $derived(!room.group);
  const score = $derived(challenge.played.reduce((sum, round) => sum + pointsOf(round), 0));
  const homeworkHeading = $derived.by(() => {
    const [finished, rounds] = [finishedIn({ rounds: challenge.played }), challenge.rounds.length];
    return t(finished === rounds ? "page.challenges.finished" : "page.challenges.over", {
      title,
      finished,
      rounds,
    });
  });
  const most = $derived(challenge.rounds.length * ROUND_SCORE);
  let status = $state.raw<ChallengeStatus | null>(null);
  let isPast = $state(false);
  let timesOutdated = $state(0);

  function squaresFor(round: PlayedRound): string {
    const filled = Math.round((pointsOf(round) / ROUND_SCORE) * SQUARES);
    return "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
  }

  /** It holds no guess, no secret and no twist. */
  function shareLine({ score, played, streak }: ChallengeStatus): string {
    const squares = played.map(squaresFor).join(" ");
    return t("page.daily.line", { day: dayText(day), score, most, squares, streak, address: ROOT });
  }

  whenOutdated(() => timesOutdated++);
  $effect(() => {
    if (!isDaily) return;
    void timesOutdated;
    const [{ client }, wanted] = [session, { id, day }];
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const ask = async (wait: number): Promise<void> => {
      const today = await client.request("challenge:get", { id: wanted.id });
      if (today.ok) isPast = today.challenge.day !== wanted.day;
      const answer = isPast ? await client.request("challenge:get", wanted) : today;
      if (stopped) return;
      if (answer.ok && answer.challenge.played.length === answer.challenge.rounds.length)
        status = answer.challenge;
      const next = status ? ASK_AGAIN_MS.settled : Math.min(wait, ASK_AGAIN_MS.settled);
      timer = setTimeout(() => void ask(next * 2), next);
    };
    void ask(ASK_AGAIN_MS.pending);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  });
</script>

<section
  class={["card stack centred narrow", { daily: isDaily }]}
  aria-label={isDaily ? t("page.daily.title") : undefined}
>
  {#if isPast}
    <Button tone="mint" icon="calendar" onclick={() => enterAsKnown(playDaily)}>{t("page.daily.new")}</Button>
  {/if}
  <Headline>
    {isDaily ? t("page.daily.heading", { day: dayText(day) }) : homeworkHeading}
  </Headline>
  <p class="score pop"><Tile tilt={-3}>{score}</Tile> <small>{t("page.daily.outOf", { most })}</small></p>
  <RoundList {challenge} />
  <Button icon="chart" onclick={onreview}>{t("page.daily.review")}</Button>
  {#if room.group}
    <Button tone="sun" size="large" icon="right" href="g/{room.group.id}">
      {t("page.group.open", { kind: room.group.kind })}
    </Button>
  {:else if status}
    {const { place, players, streak, spread, unranked, nextInMs } = $derived(status)}
    {const line = $derived(shareLine(status))}
    {const standing = $derived(place ? t("page.daily.place", { place, players }) : unranked && t(unranked))}
    <p class="row centred">
      {#if standing}<b class={{ tag: place }}>{standing}</b>{/if}
      {#if streak > 0}<b class="tag"><Icon name="flame" /> {t("page.daily.streak", { streak })}</b>{/if}
    </p>
    <Bars
      label={t("page.daily.spread", {
        bars: spread.filter((band) => band.players > 0).map((band) => t("page.daily.band", band)),
      })}
      bars={spread.map(({ from, players: count }, band) => ({
        name: from % LABEL_EVERY === 0 ? String(from) : "",
        count,
        ...(place && band === bandOf(score)
          ? { tone: "sun", flag: t("page.players.self") }
          : { tone: "grape" }),
      }))}
    />
    <CopyButton tone="sun" size="large" text={line} done={t("page.daily.copied")}>
      {t("page.daily.share")}
    </CopyButton>
    <small class="line muted">{line}</small>
    <!-- The board is always today's. -->
    {#if !isPast}
      <p>
        <a href="leaderboard?board=daily&page=me">{t("page.daily.board")}</a>
        · {t("page.daily.nextIn", { hours: Math.floor(nextInMs / 3_600_000) })}
      </p>
    {/if}
    <Spoken text={t("page.daily.spoken", { score, most, standing: standing ?? "", streak })} />
  {:else if !isPast}
    <Waiting>{t("page.boards.fetching")}</Waiting>
  {/if}
</section>

<style>
  .daily {
    --gap: 0.6rem;
    --spread-height: 5.5rem;
  }
  .score {
    font-size: min(3rem, 15vw);
    line-height: 1;
  }
  .score small {
    font-size: 1.3rem;
    font-weight: 600;
  }
  .line {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
