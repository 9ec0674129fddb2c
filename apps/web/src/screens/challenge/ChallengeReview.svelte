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
  // Homework that was reopened has a new room, which knows only the scores of the earlier rounds.
  const options = $derived(
    played.flatMap(({ replayId }, index) =>
      replayId || index === played.length - 1 ? [{ value: index, label: formatNumber(index + 1) }] : [],
    ),
  );
  // In the middle of a challenge, the round that has just ended is the one in mind.
  let chosen = $state(untrack(() => options.at(played.length < rounds.length ? -1 : 0)?.value ?? 0));
  const replayId = $derived(played[chosen]?.replayId);
</script>

{#if options.length > 1}
  <Choice label={t("page.coaching.rounds")} {options} value={chosen} onchange={(index) => (chosen = index)} />
{/if}
<ReplayLoader id={replayId}>
  {#snippet children({ id, round })}
    {const coaching = $derived(partsOf(round.game, "review")?.coaching)}
    {#if coaching}<coaching.Excerpt excerpt={round} own />{/if}
    <Button size="small" icon="play" href="replay/{id}">{t("page.results.watchReplay")}</Button>
  {/snippet}
</ReplayLoader>
