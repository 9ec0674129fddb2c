<!-- @component The top of every stage of a round: what to make, under the level and the clock if it is still being played. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { InRound } from "../game.ts";

  let { room, round }: InRound<"target"> = $props();
  const { hits, playing } = $derived(round);
</script>

{#if !round.ending}
  <header class="row apart">
    <b class="muted">
      {playing > 1 && hits > 0
        ? t("page.target.hits", { hits, playing })
        : t("page.estimate.settings.levelNumber", { level: room.settings.level })}
    </b>
    <Clock endsAt={round.endsAt} />
  </header>
{/if}
<Headline>
  <span class="goal middle">
    <Sentence key="page.target.make">
      {#snippet target()}<span class="target middle"><Tile tilt={-3}>{round.target}</Tile></span>{/snippet}
    </Sentence>
  </span>
</Headline>

<style>
  header {
    min-height: 1.9em;
    font-size: min(0.95em, 6vw);
  }
  .goal {
    flex-wrap: wrap;
    gap: 0.35em;
    padding-bottom: 0.2em;
    font-size: min(var(--goal-size, 1.5rem), 7vw);
  }
  .target {
    font-size: 1.8em;
  }
</style>
