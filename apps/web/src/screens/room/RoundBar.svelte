<!-- @component Above every game while it is played: how far it has got, the player's score, the clock and the rules. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { formatNumber, t } from "../../app/text.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import type { BarProps } from "../../games/game.ts";
  import { modeOf } from "../../games/modes.ts";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Icon from "../../ui/Icon.svelte";

  type Props = BarProps & { room: Room; showRules: () => void };

  let { room, showRules, status, isUntimed = false }: Props = $props();
  const { you, match } = $derived(room);
  const { points } = $derived(you);
</script>

<header class="row">
  <div class="status inline">
    {#if status}{@render status()}{:else}{t(modeOf(room).title)}{/if}
  </div>
  <div class="row figures">
    {#if you.role === "player" && (match.rounds > 1 || points > 0)}
      <span class="score middle" role="img" aria-label={t("page.match.points", { points })}>
        <Icon name="star" />{#key points}<b class="pop">{formatNumber(points)}</b>{/key}
      </span>
    {/if}
    {#if !isUntimed}<Clock endsAt={room.round?.endsAt ?? null} />{/if}
    <ReadAloud
      intro={match.introMessage && t(match.introMessage)}
      text={you.inRound && room.round && partsOf(room.game, "play").question(room, room.round)}
    />
    <Button size="small" icon="help" aria-label={t("page.howToPlay.title")} onclick={showRules} />
  </div>
</header>

<style>
  header {
    gap: 0.2rem 0.35rem;
    min-height: 2.25rem;
    /* It is as near to the game in a loose stack as in a tight one. */
    margin-block: -0.3rem calc(0.45rem - var(--gap, 1rem));
    font-size: clamp(min(1rem, 7vw), 2.5vw, 1.25rem);
  }
  .status {
    flex: 1 1 0;
    flex-wrap: wrap;
    max-width: 100%;
    font-weight: 600;
    line-height: 1.1;
  }
  .status :global(h1) {
    max-width: 100%;
    font-size: 1em;
    text-align: start;
  }
  .figures {
    gap: 0.3rem;
    margin-inline-start: auto;
    font-size: 0.9em;
  }
  .score {
    gap: 0.2em;
    padding: 0.15em 0.5em;
    border: var(--border);
    border-radius: 2em;
    background: var(--sun);
    color: var(--ink);
  }
  .figures :global(button.button) {
    min-width: min(2.1rem, 14vw);
    min-height: min(2.1rem, 14vw);
    padding: 0;
    border-radius: 50%;
    box-shadow: none;
  }
</style>
