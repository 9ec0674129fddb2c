<!-- @component Each answer, how suspicious it was to someone who knew only the board, and who called it. -->
<script lang="ts">
  import { chanceOfLie, type Reveal } from "@numberhall/rules/bluff";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Answer from "../Answer.svelte";

  interface Props {
    reveal: Reveal & { keeperId: string };
    nameOf: (id: string) => string;
    /** A replay shows this many, and keeps the lie and the calls for its end. */
    upTo?: number;
  }

  let { reveal, nameOf, upTo = Infinity }: Props = $props();
  const { guesses, lieAt, keeperId, calls = [] } = $derived(reveal);
  const ended = $derived(upTo >= guesses.length);
</script>

<ol class="bare" aria-label={t("page.bluff.guesses")}>
  {#each guesses.slice(0, upTo) as guess, index (index)}
    {const names = $derived(
      calls.filter(({ attempt }) => attempt === index + 1).map(({ playerId }) => nameOf(playerId)),
    )}
    <li class="inline">
      <span class="said"><Answer {guess} /></span>
      <span>
        {#if ended && index + 1 === lieAt}
          <b class="block problem">
            <Icon name="mask" />
            <Sentence key="page.bluff.review.lied">
              {#snippet keeper()}<bdi translate="no">{nameOf(keeperId)}</bdi>{/snippet}
            </Sentence>
          </b>
        {/if}
        <Sentence key="page.bluff.review.guessedBy">
          {#snippet name()}<bdi translate="no">{nameOf(guess.playerId)}</bdi>{/snippet}
        </Sentence>
        {#if index + 1 < guesses.length}
          {const percent = $derived(Math.round(100 * chanceOfLie(guesses.slice(0, index + 1))))}
          <small class="block muted">{t("page.bluff.review.odds", { percent })}</small>
        {/if}
        {#if ended && names.length > 0}
          <small class="block">{t("page.bluff.review.calledBy", { names })}</small>
        {/if}
      </span>
    </li>
  {/each}
</ol>
{#if ended && guesses.length > 1}<small class="muted">{t("page.bluff.review.legend")}</small>{/if}

<style>
  li {
    gap: 0.7rem;
    padding-block: 0.3rem;
    border-bottom: 0.125rem solid var(--faint);
    line-height: 1.2;
    flex-wrap: wrap;
  }
  .said {
    min-width: 3.2em;
    font-size: min(1.25rem, 7vw);
  }
  .said + span {
    flex: 1 1 0;
    max-width: 100%;
  }
</style>
