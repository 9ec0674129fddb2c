<!-- @component The review of each round of a challenge that its player has behind them. -->
<script lang="ts">
  import type { RoomChallenge } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { formatNumber, t } from "../../app/text.ts";
  import ReplayLoader from "../../components/replay/ReplayLoader.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";

  let { challenge }: { challenge: RoomChallenge } = $props();
  const { played, rounds } = $derived(challenge);
  // In the middle of a challenge, the round that has just ended is the one in mind.
  let chosen = $state(untrack(() => (played.length < rounds.length ? played.length - 1 : 0)));
  const replayId = $derived(played[chosen]?.replayId);
</script>

{#if played.length > 1}
  <Choice
    label={t("page.coaching.rounds")}
    options={played.map((_, index) => ({ value: index, label: formatNumber(index + 1) }))}
    value={chosen}
    onchange={(index) => (chosen = index)}
  />
{/if}
<ReplayLoader id={replayId}>
  {#snippet children({ id, round })}
    {const coaching = $derived(partsOf(round.game, "review")?.coaching)}
    {#if coaching}<coaching.Excerpt excerpt={round} own />{/if}
    <Button size="small" icon="play" href="replay/{id}">{t("page.results.watchReplay")}</Button>
  {/snippet}
</ReplayLoader>
