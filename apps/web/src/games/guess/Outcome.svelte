<!-- @component How the race went for the viewer, from the moment that they are done. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { FEEDBACK_TEXT, formatNumber, USED_UP_TEXT, winText } from "@numberhall/rules";
  import type { Snippet } from "svelte";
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
    if (hit) return FEEDBACK_TEXT.correct;
    if (guesses.length >= round.maxAttempts) return USED_UP_TEXT;
    return over ? "The round is over." : "You are out of this round.";
  });
  const detail = $derived.by(() => {
    if (hit) return winText(hit.value, hit.attempt);
    if (secret !== undefined) return `The secret was ${formatNumber(secret)}.`;
    return over ? "Everyone had a secret of their own." : "The secret is shown once everyone is done.";
  });
  const placing = $derived.by(() => {
    if (!over || !standing?.place || round.racing === 1) return null;
    return standing.place === 1
      ? "You won the round!"
      : `Place ${standing.place} of ${formatNumber(round.racing)}`;
  });
</script>

<section class="card stack centred" aria-label="Outcome">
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
      {formatNumber(round.racing - round.done)} still guessing <Clock endsAt={round.endsAt} />
    </Waiting>
  {/if}
  {@render children()}
  {#if round.unranked}<small class="muted">{round.unranked}</small>{/if}
  {#if hit}<Confetti />{/if}
  <Spoken text="{heading} {detail}" sound={hit ? "win" : standing ? "loss" : undefined} />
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
