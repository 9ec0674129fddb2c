<!-- @component The others' guesses at secrets of their own, live, for a player who is done. -->
<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import type { InRound } from "../game.ts";
  import Answer from "./Answer.svelte";

  let { room, round }: InRound<"guess"> = $props();
  const rivals = $derived((round.rivals ?? []).filter(({ playerId }) => playerId !== room.you.id));
</script>

{#if rivals.length > 0}
  <section class="card stack" style:--gap="0.7rem" aria-label={t("page.guess.rivals.title")}>
    <h2>{t("page.guess.rivals.title")}</h2>
    {#each rivals as { playerId, guesses, max } (playerId)}
      {const player = $derived(playerIn(room, playerId))}
      <div>
        <p class="row">
          <PlayerName {player} />
          {#if round.variant === "sprint"}<small class="muted">
              {t("page.guess.range", { low: 1, high: max })}
            </small>{/if}
          {#if guesses.length === 0}<small class="muted">{t("page.guess.rivals.noGuess")}</small>{/if}
        </p>
        <ol class="rival bare row" aria-label={t("page.guess.rivals.guesses", { name: shownName(player) })}>
          {#each guesses as guess (guess.attempt)}<li class="pop"><Answer {guess} /></li>{/each}
        </ol>
      </div>
    {/each}
  </section>
{/if}

<style>
  .rival {
    gap: 0.4rem 0.25rem;
    margin-top: 0.25rem;
  }
</style>
