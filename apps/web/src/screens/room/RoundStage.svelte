<!-- @component A round from its first move to its results: the game's own part, and what every game shares. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { DAILY_ID } from "@numberhall/rules";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import FairnessCheck from "../../components/fairness/FairnessCheck.svelte";
  import {
    hidesRanking,
    hostNameIn,
    isDeserted,
    seesEveryone,
    strangersIn,
  } from "../../components/players.ts";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { PARTY_MODE } from "../../games/modes.ts";
  import { PARTY } from "../../games/party.ts";
  import { GAMES, loadParts, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import NextRound from "../challenge/NextRound.svelte";
  import Backing from "./Backing.svelte";
  import EndMatchButton from "./EndMatchButton.svelte";
  import { hasStandings } from "./line-up.ts";
  import NextLevel from "./NextLevel.svelte";
  import LaneRound from "./lanes/LaneRound.svelte";
  import OwnName from "./OwnName.svelte";
  import Podium from "./Podium.svelte";
  import { findNewRival } from "./presence.svelte.ts";
  import { hasReport, hasReview, isLessonOver, nextStart } from "./room.ts";
  import RoundBar from "./RoundBar.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import StartButton from "./StartButton.svelte";
  import Upcoming from "./Upcoming.svelte";

  interface Props {
    room: Room;
    round: NonNullable<Room["round"]>;
    open: (dialog: "review" | "settings" | "report" | "rules") => void;
  }

  let { room, round, open }: Props = $props();
  const { code, match, game } = $derived(room);
  const hosting = $derived(room.you.may.includes("configure"));
  const taught = $derived(room.policy.followsRoster && room.you.may.includes("read-results") && room.group);
  const Round = $derived(round.lanes ? LaneRound : partsOf(room.game, "play").Round);
  const over = $derived(room.phase === "results" && !reveal.isOn);
  // The same round again soon palls, so the host is offered a Party match.
  const suggestsParty = $derived(
    over &&
      match.over &&
      round.number >= 2 &&
      !room.options.party &&
      !room.public &&
      !room.challenge &&
      !room.lesson,
  );
  // Its last round has shown its own answers, and has its review with the others.
  const isDailyOver = $derived(room.challenge?.id === DAILY_ID && match.over);
  const isMatch = $derived(hasStandings(room));
  const hasScores = $derived(!hidesRanking(room) && (seesEveryone(room) || match.standings.length > 0));
  const finale = $derived(over && isMatch && match.over && !room.discussion);
  const remark = $derived(room.you.remark ? t(room.you.remark) : null);

  async function startParty(): Promise<void> {
    const { code } = room;
    await setOptions({ ...PARTY_MODE.options });
    await session.ask("round:start", { code });
  }

  // Strangers play again only if both want to, and either can look for someone else.
  const hasAsked = (id: string): boolean => room.match.againIds?.includes(id) ?? false;
  const rivals = $derived(strangersIn(room).filter(({ connected }) => connected));
  const awaited = $derived(rivals.filter(({ id }) => !hasAsked(id)).map(shownName));
  const keen = $derived(rivals.filter(({ id }) => hasAsked(id)).map(shownName));
  const news = $derived(keen.length > 0 ? t("page.rivals.keen", { count: keen.length, names: keen }) : null);
</script>

{#snippet review()}
  <!-- Lanes have no review of the whole room: their host has the report. -->
  {#if GAMES[game].load.review && (round.lanes ? round.lane : hasReview(room)) && !(room.challenge && match.over)}
    <Button size="small" icon="chart" onclick={() => open("review")}>{t("page.results.review")}</Button>
  {/if}
{/snippet}

{#snippet talk()}
  {#if over && room.discussion}
    <Lazy load={() => import("./lesson/TalkCard.svelte")} props={{ room, discussion: room.discussion }} />
  {/if}
{/snippet}

{#snippet nextStep()}
  <div class="stack tight">
    {#if room.challenge}
      {#if !match.over}<NextRound {room} challenge={room.challenge} />{/if}
    {:else if isDeserted(room)}
      <p class="centred"><b>{t("page.rivals.gone")}</b></p>
      <Button tone="sun" size="large" icon="globe" onclick={() => findNewRival(room)}>
        {t("page.results.newRival")}
      </Button>
    {:else if strangersIn(room).length > 0}
      {#if hasAsked(room.you.id) && awaited.length > 0}
        <Waiting>
          {t("page.rivals.asked", { names: awaited })}
        </Waiting>
      {:else if room.you.role === "player"}
        <Button tone="sun" size="large" icon="again" onclick={() => session.ask("room:again", { code })}>
          {t("page.match.start", { next: "again" })}
        </Button>
        {#if news}<p class="centred pop"><b>{news}</b></p>{/if}
        <Spoken text={news} sound="tick" />
      {/if}
    {:else if !room.discussion}
      {#if taught && isLessonOver(room)}
        <Button tone="sun" size="large" icon="chart" href="g/{taught.id}/progress">
          {t("page.lessons.seeProgress")}
        </Button>
      {/if}
      {#if hosting}<StartButton {room} />{/if}
      {#if hosting && match.over && match.level && round.replayId}<NextLevel
          {room}
          level={match.level}
        />{/if}
      <Upcoming {room}>
        <Sentence key="page.match.waiting" next={nextStart(room)}>
          {#snippet host()}<bdi translate="no">{hostNameIn(room)}</bdi>{/snippet}
        </Sentence>
      </Upcoming>
    {/if}
    {#if match.over}<OwnName {room} />{/if}
    <div class="others row">
      {@render review()}
      {#if hasReport(room)}
        <Button size="small" icon="school" onclick={() => open("report")}>{t("page.coaching.open")}</Button>
      {/if}
      {#if room.public}
        {#if !isDeserted(room)}
          <Button size="small" icon="globe" onclick={() => findNewRival(room)}>
            {t("page.results.newRival")}
          </Button>
        {/if}
      {:else if hosting && match.over}
        <Button size="small" icon="sliders" onclick={() => session.ask("room:lobby", { code })}>
          {t("page.results.changeGame")}
        </Button>
      {:else if hosting}
        <Button size="small" icon="sliders" onclick={() => open("settings")}>
          {t("page.settings.title")}
        </Button>
        {#if match.endless}<EndMatchButton {room} size="small" />{/if}
      {/if}
    </div>
  </div>
{/snippet}

{#if room.challenge && isDailyOver}
  <Lazy load={() => import("../daily/DailyResult.svelte")} props={{ challenge: room.challenge }} />
{:else if room.challenge && match.over}
  <Lazy
    load={() => import("../challenge/ChallengeResult.svelte")}
    props={{ room, challenge: room.challenge, onreview: () => open("review") }}
  />
{:else if finale}
  <Podium {room}>
    {@render nextStep()}
  </Podium>
{/if}

<!-- Whoever played sees their own result first. -->
{#if !room.you.inRound}{@render talk()}{/if}
{#if !isDailyOver}<Round {room} {round}>
    {#snippet bar(props)}
      {#if room.phase === "playing" && round.lane !== "done"}<RoundBar
          {room}
          {...props}
          showRules={() => open("rules")}
        />{/if}
    {/snippet}
    {#snippet next()}
      {#if room.backing}<Backing {room} round={round.number} />{/if}
      {#if remark}<p class="centred pop"><b>{remark}</b></p>{/if}
      <Spoken text={remark} />
      {#if room.you.inRound}{@render talk()}{/if}
      {#if over && !finale}{@render nextStep()}
      {:else if round.lane === "done" && !over}<div class="others row">{@render review()}</div>{/if}
    {/snippet}
    {#snippet aside()}
      {#if isMatch && hasScores && !reveal.isOn}<Scoreboard {room} />{/if}
      <ReactionBar {room} />
      {#if suggestsParty && hosting}
        <section class="card stack centred">
          <p>{t("page.party.pitch")}</p>
          <Button tone={PARTY.tone} icon={PARTY.icon} onclick={startParty}>{t("page.party.play")}</Button>
        </section>
      {/if}
    {/snippet}
  </Round>{/if}

{#if over}
  <Loading load={() => loadParts("review")}>
    {const parts = $derived(partsOf(room.game, "review"))}
    {const fairness = $derived(parts?.checkFairness?.(room) ?? null)}
    <section class="stack extras" aria-label={t("page.results.about")}>
      <!-- People come back to a Daily's end all day, with pages that never saw the round. -->
      {#if !isDailyOver || fairness?.verdict !== "unwitnessed"}<FairnessCheck {fairness} />{/if}
      <div class="row centred">
        {#if parts && round.replayId && hasReview(room) && !isDailyOver}
          <Button size="small" icon="play" href="replay/{round.replayId}">
            {t("page.results.watchReplay")}
          </Button>
        {/if}
        {#if !finale && !room.challenge && room.you.may.includes("read-results")}<ExportButtons
            code={room.code}
          />{/if}
      </div>
    </section>
  </Loading>
{/if}

<style>
  .extras {
    --gap: 0.75rem;
    max-width: 40rem;
    margin: 0.5rem auto 0;
    font-size: 0.95rem;
  }
  .others {
    gap: 0.6rem 0.5rem;
  }
  .others > :global(*) {
    flex: auto;
  }
</style>
