<!-- @component How far a racer has got, and their leading rivals. -->
<script lang="ts">
  import { attemptMessage } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { InRound } from "../game.ts";
  import { lanesOf } from "./standings.ts";

  let { room, round }: InRound<"guess"> = $props();
  const { guesses, maxAttempts } = $derived(round);
  const found = $derived(round.standing?.found);
  const rivals = $derived(lanesOf(room, round).filter(({ playerId }) => playerId !== room.you.id));
</script>

<h1>
  {found === undefined
    ? t(attemptMessage(guesses.length, maxAttempts))
    : t("page.guess.sprint.found", { found })}
</h1>
<!-- A glance at the leading rivals, for a phone, where the full list is below the number pad. -->
<div class="rivals row centred grow" aria-hidden="true">
  {#each rivals.slice(0, 6) as { player, status, attempts, found } (player.id)}
    <span>
      <Avatar {player} />
      {#key found ?? attempts}
        <b class={["cell", "pop", found ? "won" : status]}>
          {#if found !== undefined || status === "guessing"}
            {found ?? attempts}
          {:else}<Icon name={status === "won" ? "check" : "close"} />{/if}
        </b>
      {/key}
    </span>
  {/each}
</div>

<style>
  /* Whoever does not fit wraps out of sight. */
  .rivals {
    min-width: 0;
    gap: 3rem 0.1rem;
    height: 2.35em;
    overflow: hidden;
    font-size: min(0.9rem, 6vw);
  }
  /* An empty first item lets even the first rival wrap. */
  .rivals::before {
    content: "";
  }
  .rivals span {
    position: relative;
    height: 100%;
    padding-inline-end: 0.45rem;
  }
  b {
    position: absolute;
    inset: auto 0 0 auto;
    min-width: 1.5em;
    height: 1.5em;
    border-radius: 1rem;
    background: var(--text);
    color: var(--page);
    font-size: 0.83em;
  }
  .won {
    background: var(--success);
  }
  @media (min-width: 53rem) {
    .rivals {
      display: none;
    }
  }
</style>
