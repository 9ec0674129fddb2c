<script lang="ts">
  import { feedbackMessage } from "@numberhall/rules/guess";
  import { shownName } from "../../app/names.ts";
  import { decimalText, t } from "../../app/text.ts";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setRole } from "../../components/configure.ts";
  import { ownGroup } from "../../components/membership.svelte.ts";
  import { hidesRanking, nameIn } from "../../components/players.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { RoundProps } from "../game.ts";
  import NumberLine from "./boards/NumberLine.svelte";
  import Guessing from "./Guessing.svelte";
  import Outcome from "./Outcome.svelte";
  import RaceStatus from "./RaceStatus.svelte";
  import Rivals from "./Rivals.svelte";
  import RaceStage from "./stage/RaceStage.svelte";
  import { beatOf } from "./stage/unfolding.ts";
  import { boardQueryOf, lanesOf, resultText } from "./standings.ts";
  import { goalText } from "./wording.ts";

  const OPEN_GUESSES_SHOWN = 6;

  let { room, round, bar, next, aside }: RoundProps<"guess"> = $props();
  const over = $derived(room.phase === "results" && beatOf(room) === "winner");
  const unfolding = $derived(room.phase === "results" && !over);
  const racing = $derived(!over && room.you.inRound);
  const guessing = $derived(round.standing?.status === "guessing");
  const hasCompany = $derived(round.racing > 1 || !room.you.inRound);
  const alone = $derived(room.challenge ?? (racing && round.racing === 1 && room.match.rounds === 1));
  // A group's room shows that group's board, which its guests cannot see.
  const isGuest = $derived(room.group && !ownGroup(room));
  const board = $derived(round.listed && !room.match.kind && !isGuest && boardQueryOf(round));
  const rows = $derived(lanesOf(room, round));
  const leader = $derived(rows[0]?.place && !(over && rows[1]?.place === 1) ? rows[0].player : null);
  const title = $derived(over ? t("page.guess.standings.placings") : t("page.guess.standings.race"));
  const isSprint = $derived(round.variant === "sprint");
  const most = $derived(Math.max(1, ...rows.map(({ found = 0 }) => found)));
  const openGuesses = $derived((round.openGuesses ?? []).slice(-OPEN_GUESSES_SHOWN).reverse());
  // Only the leader is announced, so that a big room does not flood a screen reader.
  const news = $derived(
    leader && leader.id !== room.you.id
      ? t("page.guess.standings.leader", { over, sprint: isSprint, name: shownName(leader) })
      : null,
  );
</script>

{#snippet standings()}
  <section class="card stack" style:--gap="0.5rem">
    <h2>
      {title}
      <small class="muted">
        {isSprint
          ? t("page.guess.summary.sprint")
          : t("page.guess.standings.found", {
              solved: round.solved,
              racing: round.racing,
              order: over && round.solved > 1 ? round.win : "none",
            })}
      </small>
    </h2>
    <RankedList label={title} {rows} youId={room.you.id}>
      {#snippet detail(lane)}
        {const { status, attempts, timeMs = 0, player, found, accuracy } = $derived(lane)}
        {#if found !== undefined}
          <span class="meter"><i style:width="{(found / most) * 100}%"></i></span>
          <b>{resultText(lane, round)}</b>
        {:else if status === "won"}
          <b>{resultText(lane, round)}</b>
          <small class="muted">
            {round.win === "accuracy" && accuracy !== undefined
              ? t("page.guess.attempts", { attempts })
              : t("page.time.seconds", { seconds: decimalText(timeMs / 1000) })}
          </small>
        {:else if status === "out"}
          <span class="muted">
            {over ? t("page.guess.standings.notFound") : t("page.guess.standings.out")}
          </span>
        {:else}
          <span class="meter"><i style:width="{(attempts / round.maxAttempts) * 100}%"></i></span>
          <small>
            {t("page.guess.standings.used", { away: !player.connected, attempts, max: round.maxAttempts })}
          </small>
        {/if}
      {/snippet}
    </RankedList>
    {#if openGuesses.length > 0}
      <h3>{t("page.guess.standings.openGuesses")}</h3>
      <ol class="bare">
        {#each openGuesses as { id, playerId, value, feedback } (id)}
          <li>
            <Sentence key="page.guess.standings.openGuess" {value}>
              {#snippet name()}<bdi translate="no">{nameIn(room, playerId)}</bdi>{/snippet}
            </Sentence>
            {t(feedbackMessage(feedback))}
          </li>
        {/each}
      </ol>
    {/if}
    <Spoken text={news} />
  </section>
{/snippet}

{#snippet status()}<RaceStatus {room} {round} />{/snippet}

<div class={["columns", { guessing, narrow: alone }]}>
  <div class="stack">
    {@render bar({ status: guessing ? status : undefined })}
    {#if guessing}
      <Guessing {room} {round} />
    {:else if over || round.standing}
      <Outcome {room} {round} {over}>{@render next()}</Outcome>
    {:else}
      <section class="card stack centred">
        <Headline>
          {room.you.role === "player" ? t("page.guess.watching.nextRound") : t("page.guess.watching.title")}
        </Headline>
        <p class="visually-hidden">
          {room.match.introMessage ? t(room.match.introMessage) : goalText(round)}
        </p>
        {#if round.bounds}<NumberLine {round} />{/if}
        {@render next()}
        {#if room.you.may.includes("configure")}
          <BigScreenLink code={room.code} />
        {:else if room.you.role === "spectator"}
          <Button icon="play" onclick={() => setRole(room, "player")}>
            {t("page.guess.watching.joinIn")}
          </Button>
        {/if}
      </section>
    {/if}
    {#if !guessing && hasCompany && (unfolding || !room.discussion)}<RaceStage {room} {round} />{/if}
    <Rivals {room} {round} />
    {#if !racing}{@render aside()}{/if}
  </div>
  <div class="stack">
    {#if hasCompany && !unfolding && !hidesRanking(room)}{@render standings()}{/if}
    {#if racing}{@render aside()}{/if}
    {#if over && board && !hidesRanking(room)}
      <Lazy
        load={() => import("./records/BoardPanel.svelte")}
        props={{ query: board, group: room.group?.id }}
      />
    {/if}
  </div>
</div>

<style>
  .meter {
    width: clamp(4rem, 14vw, 9rem);
  }
  /* A phone on its side needs its whole width for the card and the pad. */
  @media (max-height: 30rem) and (min-width: 36rem) {
    .guessing {
      grid-template-columns: minmax(0, 1fr);
      width: 100%;
    }
    .guessing > .stack > :global(header) {
      width: calc(50% - 0.5rem);
      margin-inline-start: 0;
    }
  }
</style>
