<script lang="ts">
  import { STAND_IN } from "@numberhall/rules";
  import { boardOf, labelOf, nearMissMessage, ruleMessage, sumText, targetOf } from "@numberhall/rules/sum15";
  import { cue } from "../../app/cues.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { spokenText } from "../../app/numbers.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, sentences, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import RoundTools from "../../components/RoundTools.svelte";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Expression from "../../ui/Expression.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { RoundProps } from "../game.ts";
  import Board from "./Board.svelte";
  import Progress from "./Progress.svelte";
  import Queue from "./Queue.svelte";
  import TablesStage from "./stage/TablesStage.svelte";
  import { hasTable, queueOf, tableText } from "./table.ts";

  let { room, round, bar, next, aside }: RoundProps<"sum15"> = $props();
  let sending = false;
  let following = false;
  const youId = $derived(room.you.id);
  const nameOf = (id: string): string => nameIn(room, id);
  const board = $derived(boardOf(round));
  const seated = $derived(round.playerIds.includes(youId));
  const playing = $derived(seated && !round.outcome);
  const isNext = $derived(!round.outcome && queueOf(room, round)[0] === youId);
  const won = $derived(round.outcome?.winnerId === youId);
  const { headline, reason } = $derived(tableText(board, round, youId, nameOf));
  /** Calm mode has words of its own for a clock that ran out. */
  const isGentle = $derived(room.you.calm && round.outcome?.how === "clock");
  const nearMiss = $derived.by(() => {
    const warning = playing && nearMissMessage(board, round.hands[youId] ?? []);
    return warning ? t(warning) : null;
  });
  const lastPick = $derived.by(() => {
    const picker = round.playerIds[round.picks.length % 2 === 0 ? 1 : 0];
    const value = round.picks.at(-1);
    return (
      value !== undefined &&
      t("page.sum15.picked", { you: picker === youId, name: nameOf(picker), value: labelOf(board, value) })
    );
  });
  const sound = $derived(
    round.turn === youId ? "turn" : won ? "win" : seated && round.outcome ? "loss" : "tick",
  );

  async function pick(value: number): Promise<void> {
    // A taken tile is most often the second half of a double tap.
    if (sending || round.picks.includes(value)) return;
    sending = true;
    const answer = await session.client.move(value);
    sending = false;
    if (answer.ok) return;
    toast(refusalText(answer.error));
    cue("refused");
  }

  function follow(playerIds: string[]): void {
    following = true;
    session.client.follow(playerIds.find((id) => id !== STAND_IN.id));
    scrollTo(0, 0);
  }

  /** Following stops with the round, or the game followed here would hide the player's own result in the next. */
  function stopFollowing(): void {
    if (following) session.client.follow(undefined);
    following = false;
  }
</script>

{#snippet status()}<Headline>{isGentle ? t("page.calm.roundDone") : headline}</Headline>{/snippet}

<div class={["round", round.tableCount > 1 || room.match.rounds > 1 ? "columns" : "stack duel"]}>
  {#if hasTable(round)}
    <div class="tight stack game">
      {@render bar({ status: round.outcome ? undefined : status })}
      {#if round.outcome}
        <header class="row">
          {@render status()}
          <p class="reason pop">
            {#if round.outcome.line}
              <Expression expression="{sumText(board, round.outcome.line)} = {targetOf(board)}" />
            {:else if !isGentle}{reason}{/if}
          </p>
        </header>
      {/if}
      {#if isNext}<p class="centred"><b>{t("page.sum15.queue.youAreNext")}</b></p>{/if}
      {#key round.playerIds[0]}
        <Board
          {board}
          helped={round.practice}
          table={round}
          playerOf={(id) => playerIn(room, id)}
          {youId}
          onpick={playing ? pick : undefined}
          sideways
        />
      {/key}
      <p class="centred">
        {#if !seated}<span class="tag">{t("page.sum15.watching")}</span>{/if}
        {t(ruleMessage(board))}
      </p>
      {#if nearMiss}<p class="centred pop"><b>{nearMiss}</b></p>{/if}
      {#if playing}<RoundTools
          code={room.code}
          {round}
          moves={round.picks.length}
          resign={t("page.sum15.resign")}
          sure={t("page.sum15.resignSure")}
        />{/if}
    </div>
  {:else}
    <div class="stack tight">
      {@render bar({})}
      <section class="card stack centred">
        <Headline>
          {t("page.sum15.noTable", { plays: room.you.role === "player" && !room.match.over })}
        </Headline>
        <p>{t(ruleMessage(board))}</p>
      </section>
    </div>
  {/if}
  <div class="stack side">
    {#if round.unrankedMessage && !room.you.calm}<small class="centred muted">
        {t(round.unrankedMessage)}
      </small>{/if}
    {@render next()}
    <Queue {room} {round} {youId} />
    {#if round.tables.length > 1}
      {#if !playing}<TablesStage {room} {round} />{/if}
      <section class="card stack" style:--gap="0.5rem" {@attach () => stopFollowing}>
        <h2>
          {t("page.sum15.others.title")}
          <small class="muted">
            {t("page.sum15.others.over", { over: round.tablesOver, count: round.tableCount })}
          </small>
        </h2>
        {#if !playing}<p class="muted">{t("page.sum15.others.choose")}</p>{/if}
        <ul class="bare" aria-label={t("page.sum15.others.title")}>
          {#each round.tables as table (table.playerIds[0])}
            {const [firstId, secondId] = $derived(table.playerIds)}
            <li>
              <button
                class="list-button inset"
                type="button"
                disabled={playing}
                aria-pressed={firstId === round.playerIds[0]}
                onclick={() => follow(table.playerIds)}
              >
                <span>
                  <Sentence key="page.sum15.versus">
                    {#snippet first()}<bdi translate="no">{nameOf(firstId)}</bdi>{/snippet}
                    {#snippet second()}<bdi translate="no">{nameOf(secondId)}</bdi>{/snippet}
                  </Sentence>
                </span>
                <small>{tableText(board, table, youId, nameOf).headline}</small>
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {:else if round.tableCount > 1}
      <section class="card stack tight centred">
        <h2>{t("page.sum15.bigScreen.over", { over: round.tablesOver, count: round.tableCount })}</h2>
        <Progress {round} />
      </section>
    {/if}
    {@render aside()}
  </div>
</div>
{#if won}<Confetti />{/if}
{#if hasTable(round)}<Spoken text={spokenText(sentences(lastPick, headline, reason))} {sound} />{/if}
<Spoken text={nearMiss && spokenText(nearMiss)} />
{#if round.turn === youId}<TimeWarning endsAt={round.endsAt} />{/if}

<style>
  .game {
    width: min(100%, 27rem, max(17rem, 52vh));
    margin-inline: auto;
  }
  header {
    justify-content: space-around;
    gap: 0 0.75rem;
    min-height: 2.4rem;
  }
  .centred {
    font-size: 0.95rem;
  }
  .reason {
    --fraction-size: 0.8em;
    font-size: 1.25rem;
    font-weight: 600;
  }
  .duel .side {
    width: min(100%, 27rem);
    margin-inline: auto;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
    gap: 0.4rem;
  }
  button {
    height: 100%;
    padding: 0.4rem 0.7rem;
  }
  button span {
    font-weight: 500;
  }
  :disabled {
    cursor: default;
  }
  /* A lone game keeps the middle, and what comes next appears beside it. */
  @media (min-width: 62rem) {
    .duel {
      grid-template-columns: 1fr min(27rem, max(17rem, 52vh)) 1fr;
      gap: 1.5rem;
    }
    .duel .game {
      grid-column: 2;
    }
    .duel .side {
      align-self: center;
    }
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    .round {
      grid-template-columns: minmax(0, 1fr);
    }
    .round .game {
      --gap: 0.2rem;
      grid-column: 1;
      width: min(100%, 40rem);
    }
  }
</style>
