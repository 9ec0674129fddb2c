<!-- @component How the race went for the viewer, from the moment that they are done. -->
<script lang="ts">
  import { accuracyOf, feedbackMessage, gradePuzzles, winMessage } from "@numberhall/rules/guess";
  import { untrack, type Snippet } from "svelte";
  import { formatNumber, sentences, t } from "../../app/text.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { InRound } from "../game.ts";
  import Answer from "./Answer.svelte";
  import { lessonText, ownPuzzles, toneFor } from "./grades.ts";
  import GuessTrail from "./GuessTrail.svelte";
  import HintNote from "./HintNote.svelte";
  import SecretList from "./SecretList.svelte";
  import { isScript, lanesOf } from "./standings.ts";

  /** It is `over` once the result has unfolded on the stage, and gives nothing away before. */
  let { room, round, over, children }: InRound<"guess"> & { over: boolean; children: Snippet } = $props();
  const { guesses, standing, variant } = $derived(round);
  const found = $derived(standing?.found);
  const accuracy = $derived(over ? standing?.accuracy : undefined);
  const hit = $derived(guesses.find(({ feedback }) => feedback === "correct"));
  const won = $derived(Boolean(found ?? hit));
  const secret = $derived(
    found === undefined ? (hit?.value ?? (over ? round.secret : undefined)) : undefined,
  );
  // Grading a code takes a while on a phone, so it must not run again for each change to the room.
  const isGraded = $derived(accuracy !== undefined);
  const puzzles = $derived(isGraded ? untrack(() => gradePuzzles(ownPuzzles(round))) : []);
  const steps = $derived(puzzles.flatMap((puzzle) => puzzle.steps));
  const lesson = $derived(steps.length > 0 && lessonText(puzzles, true));
  const heading = $derived.by(() => {
    if (found !== undefined) return t("page.guess.sprint.total", { found });
    if (hit) return t(feedbackMessage("correct"));
    if (guesses.length >= round.maxAttempts) return t("page.guess.outcome.usedUp");
    return over ? t("page.guess.outcome.over") : t("page.guess.outcome.out");
  });
  const detail = $derived.by(() => {
    if (found !== undefined) return false;
    if (hit && variant === "digits") return t("page.guess.digits.cracked", { attempts: hit.attempt });
    if (hit) return t(winMessage(hit.value, hit.attempt));
    if (secret !== undefined) return t("page.guess.outcome.secret", { secret: formatNumber(secret) });
    return over ? t("page.guess.outcome.ownSecrets") : t("page.guess.outcome.secretLater");
  });
  const placing = $derived.by(() => {
    if (!over || !standing?.place || round.racing === 1 || room.discussion) return null;
    if (standing.place > 1)
      return t("page.guess.outcome.place", { place: standing.place, racing: round.racing });
    const firsts = lanesOf(room, round).filter((lane) => lane.place === 1 && !isScript(lane));
    return firsts.length > 1 ? t("page.guess.outcome.shared") : t("page.guess.outcome.won");
  });
  const figure = $derived(accuracy !== undefined && t("page.guess.spoken.accuracy", { accuracy }));
  // Only some kinds of round have a board to be kept off.
  const unranked = $derived(
    !room.challenge &&
      !room.you.calm &&
      !room.round?.lanes &&
      variant !== "lie" &&
      variant !== "digits" &&
      round.unrankedMessage,
  );
</script>

<section class="card stack centred" style:--gap="0.7rem" aria-label={t("page.guess.outcome.label")}>
  <Headline>{heading}</Headline>
  {#if accuracy !== undefined}
    <p class="middle accuracy pop">
      <Tile tone={toneFor(accuracy)} tilt={-3}>{t("page.guess.accuracy.percent", { accuracy })}</Tile>
      <span>{t("page.guess.accuracy.name")}</span>
    </p>
    <p class="detail">{lesson} <ReadAloud text={lesson} /></p>
    <!-- Each guess with its accuracy and a better guess, if there was one. A sprint shows each secret instead. -->
    {#if puzzles[0]?.puzzle.variant === "sprint"}
      <SecretList {puzzles} />
    {:else if puzzles[0]}
      <ol class="graded bare row centred" aria-label={t("page.guess.trail.guesses")}>
        {#each steps as step (step.attempt)}
          {const accuracy = $derived(accuracyOf([step]) ?? 0)}
          <li>
            <span><Answer guess={step} /></span>
            <b>{t("page.guess.accuracy.percent", { accuracy })}</b>
            {#if accuracy < 100}
              <small class="muted">
                {t("page.guess.accuracy.best", { best: formatNumber(step.best.value) })}
              </small>
            {/if}
            <HintNote guess={step} />
            {#if step.lie}<small class="problem">
                <Icon name="mask" />
                {t("page.guess.lie.thisOne")}
              </small>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    {#if detail}<p>{detail}</p>{/if}
  {:else}
    {#if found === undefined && (secret !== undefined || !over)}
      {const face = $derived(secret === undefined ? "?" : formatNumber(secret))}
      {#key face}
        <div
          class="secret pop"
          style:font-size="calc({Math.min(over ? 4.25 : 2.5, 20 / face.length)} * min(1rem, 5vw))"
          aria-hidden="true"
        >
          <Tile tone={hit ? "mint" : "grape"} tilt={-4}>{face}</Tile>
        </div>
      {/key}
    {/if}
    {#if detail}<p class="detail">{detail}</p>{/if}
    <GuessTrail {guesses} />
  {/if}
  {#if placing}<p class="detail"><b class="tag">{placing}</b></p>{/if}
  {#if room.phase === "playing"}
    <Waiting>
      {t("page.guess.outcome.stillGuessing", { count: round.racing - round.done })}
    </Waiting>
  {/if}
  {@render children()}
  {#if unranked}<small class="muted">{t(unranked)}</small>{/if}
  {#if won}<Confetti />{/if}
  <Spoken text={sentences(heading, detail)} sound={won ? "win" : standing ? "loss" : undefined} />
  <Spoken text={placing} />
  <Spoken text={sentences(figure, lesson)} />
</section>

<style>
  .secret {
    margin-bottom: 0.1em;
    line-height: 1;
  }
  .accuracy {
    gap: 0.6rem;
    font-size: min(2.8rem, 14vw);
    flex-wrap: wrap;
  }
  .accuracy span {
    font-size: min(1.4rem, 10vw);
    font-weight: 600;
  }
  .detail {
    font-size: 1.15rem;
    font-weight: 500;
    line-height: 1.25;
    text-wrap: balance;
  }
  .graded {
    align-items: start;
    gap: 0.4rem 0.3rem;
  }
  .graded li {
    display: grid;
    min-width: min-content;
    max-width: 5.5rem;
    font-size: min(1.05rem, 7vw);
    line-height: 1.1;
  }
  .graded b {
    margin-top: 0.3rem;
    font-size: 0.9rem;
  }
  .graded small {
    font-size: min(0.78rem, 6vw);
  }
</style>
