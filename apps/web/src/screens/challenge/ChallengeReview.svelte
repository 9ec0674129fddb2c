<!-- @component The review of each round of a challenge that its player has behind them, and of their friends' rounds. -->
<script lang="ts">
  import type { GroupDaily, RoomChallenge } from "@numberhall/protocol";
  import { pointsOf, type PlayedRound } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { nameText } from "../../app/names.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import ReplayLoader from "../../components/replay/ReplayLoader.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { kindTitle } from "./rounds.ts";

  /** Anyone further down is offered only if the review was opened for them. */
  const FRIENDS_OFFERED = 5;

  let {
    challenge,
    others = [],
    first = {},
  }: {
    challenge: RoomChallenge;
    others?: GroupDaily["rows"];
    first?: { round?: number; playerId?: string };
  } = $props();
  const { played, rounds } = $derived(challenge);
  // Homework that was reopened has a new room, which knows only the scores of the earlier rounds.
  const options = $derived(
    rounds.flatMap((round, index) =>
      played[index]?.replayId || index === played.length - 1
        ? [{ value: index, label: formatNumber(index + 1), note: kindTitle(round) }]
        : [],
    ),
  );
  // In the middle of a challenge, the round that has just ended is the one in mind.
  let chosen = $state(
    untrack(() => first.round ?? options.at(played.length < rounds.length ? -1 : 0)?.value ?? 0),
  );
  let friendId = $state(untrack(() => first.playerId ?? ""));
  const friends = $derived(
    others
      .filter((row) => !row.you && row.played?.[chosen]?.replayId)
      .filter(({ playerId }, index) => index < FRIENDS_OFFERED || playerId === first.playerId),
  );
  const friend = $derived(friends.find(({ playerId }) => playerId === friendId));
  const noteOn = (round: PlayedRound | undefined): string | undefined =>
    round && formatNumber(pointsOf(round));
</script>

{#if options.length > 1}
  <Choice label={t("page.coaching.rounds")} {options} value={chosen} onchange={(index) => (chosen = index)} />
{/if}
{#if friends.length > 0}
  <Choice
    label={t("page.daily.whose")}
    options={[
      { value: "", label: t("page.players.self"), note: noteOn(played[chosen]) },
      ...friends.map((row) => ({
        value: row.playerId,
        label: nameText(row.name),
        note: noteOn(row.played?.[chosen]),
      })),
    ]}
    value={friend?.playerId ?? ""}
    onchange={(id) => (friendId = id)}
  />
{/if}
<ReplayLoader id={(friend?.played ?? played)[chosen]?.replayId}>
  {#snippet children({ id, round })}
    {const coaching = $derived(partsOf(round.game, "review")?.coaching)}
    {#if coaching}<coaching.Excerpt
        excerpt={round}
        own={!friend}
        name={friend && nameText(friend.name)}
      />{/if}
    <Button size="small" icon="play" href="replay/{id}">{t("page.results.watchReplay")}</Button>
  {/snippet}
</ReplayLoader>
