<script lang="ts">
  import { LIMITS, type Replay } from "@numberhall/protocol";
  import { address } from "../../components/address.svelte.ts";
  import ReplayLoader from "../../components/replay/ReplayLoader.svelte";
  import { GAMES } from "../../games/registry.ts";
  import { reviewOf } from "../../games/reviews.ts";
  import Button from "../../ui/Button.svelte";
  import { copyText } from "../../ui/copy-text.ts";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";

  let { id }: { id: string } = $props();
  const dayOf = (at: number): string => new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });

  function lookUpIn(players: Replay["players"]): (id: string) => { id: string; name: string; bot: boolean } {
    return (id) => ({ id, name: "Another player", bot: false, ...players[id] });
  }
</script>

<Page title="Replay" wide>
  <div class="stack replay">
    <ReplayLoader {id}>
      {#snippet children({ round, players, you, at })}
        {const playerOf = $derived(lookUpIn(players))}
        {const parts = $derived(reviewOf(round.game))}
        <h1>Replay: {GAMES[round.game].title}</h1>
        <parts.Replay {round} {playerOf} youId={you} />
        <p class="centred muted">
          Played on {dayOf(at)}. The link works until {dayOf(at + LIMITS.replayMs)}.
        </p>
        <div class="row centred">
          <Button icon="copy" onclick={() => copyText(`${address.root}/replay/${id}`, "Link copied.")}>
            Copy link
          </Button>
          <Button href="./" icon="play">Play</Button>
        </div>
      {/snippet}
      {#snippet missing(message)}
        <Problem title={message}><Button href="./" tone="sun">Play a new round</Button></Problem>
      {/snippet}
    </ReplayLoader>
  </div>
</Page>

<style>
  .replay {
    width: min(100%, 48rem);
    margin-inline: auto;
  }
</style>
