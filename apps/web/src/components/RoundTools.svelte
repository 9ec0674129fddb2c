<!-- @component Under a player's controls in any game: advice in a practice round, and giving up. -->
<script lang="ts">
  import type { Advice } from "@numberhall/rules";
  import { spokenText } from "../app/numbers.ts";
  import { session } from "../app/session.svelte.ts";
  import { sentences, t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import ConfirmButton from "../ui/ConfirmButton.svelte";
  import Spoken from "../ui/Spoken.svelte";
  import { streakWarning } from "./streak.ts";

  interface Props {
    code: string;
    round: { number: number; practice: boolean };
    /** It changes with every move, since advice is for one position only. */
    moves: number | string;
    /** The game's words for giving up, and for confirming it. */
    resign: string;
    sure: string;
    warning?: string;
  }

  let { code, round, moves, resign, sure, warning }: Props = $props();
  let given = $state.raw<{ moves: Props["moves"]; advice: Advice } | null>(null);
  const advice = $derived(given?.moves === moves ? given.advice : null);

  async function advise(): Promise<void> {
    const asked = moves;
    const answer = await session.ask("round:advise", { code, round: round.number });
    if (answer.ok) given = { moves: asked, advice: answer.advice };
  }
</script>

<div class="row centred">
  {#if round.practice}<Button tone="mint" size="small" icon="bulb" onclick={advise}>
      {t("page.round.advise")}
    </Button>{/if}
  <ConfirmButton
    tone="quiet"
    size="small"
    icon="flag"
    {sure}
    warning={sentences(warning, streakWarning())}
    onconfirm={() => session.ask("round:resign", { code, round: round.number })}
  >
    {resign}
  </ConfirmButton>
</div>
{#if advice}
  {const suggestion = $derived(t("page.round.advice", { value: advice.label ?? advice.value }))}
  <p class="pop callout" {@attach (note) => note.scrollIntoView({ block: "nearest" })}>
    <b>{suggestion}</b>
    {t(advice.message)}
  </p>
  <Spoken text={spokenText(sentences(suggestion, t(advice.message)))} />
{/if}

<style>
  p {
    padding: 0.5rem 0.8rem;
    background: var(--mint);
    scroll-margin: 1rem;
  }
</style>
