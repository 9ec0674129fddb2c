<!-- @component How the race went for the viewer, from the moment that they are done. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { feedbackMessage, winMessage } from "@numberhall/rules/guess";
  import type { Snippet } from "svelte";
  import { formatNumber, sentences, t } from "../../app/text.ts";
  import Clock from "../../ui/Clock.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import GuessTrail from "./GuessTrail.svelte";

  interface Props {
    round: GuessRound;
    over: boolean;
    children: Snippet;
  }

  let { round, over, children }: Props = $props();
  const { guesses, standing } = $derived(round);
  const hit = $derived(guesses.find(({ feedback }) => feedback === "correct"));
  const secret = $derived(hit?.value ?? round.secret);
  const heading = $derived.by(() => {
    if (hit) return t(feedbackMessage("correct"));
    if (guesses.length >= round.maxAttempts) return t("page.guess.outcome.usedUp");
    return over ? t("page.guess.outcome.over") : t("page.guess.outcome.out");
  });
  const detail = $derived.by(() => {
    if (hit) return t(winMessage(hit.value, hit.attempt));
    if (secret !== undefined) return t("page.guess.outcome.secret", { secret });
    return over ? t("page.guess.outcome.ownSecrets") : t("page.guess.outcome.secretLater");
  });
  const placing = $derived.by(() => {
    if (!over || !standing?.place || round.racing === 1) return null;
    return standing.place === 1
      ? t("page.guess.outcome.won")
      : t("page.guess.outcome.place", { place: standing.place, racing: round.racing });
  });
</script>

<section class="card stack centred" aria-label={t("page.guess.outcome.label")}>
  <Headline>{heading}</Headline>
  {#if secret !== undefined || !over}
    {const face = $derived(secret === undefined ? "?" : formatNumber(secret))}
    {#key face}
      <div class="secret pop" style:font-size="{Math.min(4.25, 20 / face.length)}rem" aria-hidden="true">
        <Tile tone={hit ? "mint" : "grape"} tilt={-4}>{face}</Tile>
      </div>
    {/key}
  {/if}
  <p class="detail">{detail}</p>
  {#if placing}<p class="detail"><b class="tag">{placing}</b></p>{/if}
  <GuessTrail {guesses} />
  {#if !over}
    <Waiting>
      {t("page.guess.outcome.stillGuessing", { count: round.racing - round.done })}
      <Clock endsAt={round.endsAt} />
    </Waiting>
  {/if}
  {@render children()}
  {#if round.unrankedMessage}<small class="muted">{t(round.unrankedMessage)}</small>{/if}
  {#if hit}<Confetti />{/if}
  <Spoken text={sentences(heading, detail)} sound={hit ? "win" : standing ? "loss" : undefined} />
  <Spoken text={placing} />
</section>

<style>
  section {
    --gap: 0.8rem;
  }
  .secret {
    margin-bottom: 0.1em;
    line-height: 1;
  }
  .detail {
    font-size: 1.2rem;
    font-weight: 500;
    text-wrap: balance;
  }
</style>
