<!-- @component The end of a group's challenge, with its score. -->
<script lang="ts">
  import type { Room, RoomChallenge } from "@numberhall/protocol";
  import { finishedIn, pointsOf, ROUND_SCORE } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Tile from "../../ui/Tile.svelte";
  import RoundList from "./RoundList.svelte";

  let {
    group,
    challenge,
    onreview,
  }: {
    group: NonNullable<Room["group"]>;
    challenge: RoomChallenge;
    onreview: () => void;
  } = $props();
  const { played, title = "" } = $derived(challenge);
  const score = $derived(played.reduce((sum, round) => sum + pointsOf(round), 0));
  const [finished, rounds] = $derived([finishedIn({ rounds: played }), challenge.rounds.length]);
</script>

<section class="card stack centred narrow">
  <Headline>
    {t(finished === rounds ? "page.challenges.finished" : "page.challenges.over", {
      title,
      finished,
      rounds,
    })}
  </Headline>
  <p class="score pop">
    <Tile tilt={-3}>{score}</Tile> <small>{t("page.daily.outOf", { most: rounds * ROUND_SCORE })}</small>
  </p>
  <RoundList {challenge} />
  <Button icon="chart" onclick={onreview}>{t("page.daily.review")}</Button>
  <Button tone="sun" size="large" icon="right" href="g/{group.id}">
    {t("page.group.open", { kind: group.kind })}
  </Button>
</section>

<style>
  .score {
    font-size: min(3rem, 15vw);
    line-height: 1;
  }
  .score small {
    font-size: 1.3rem;
    font-weight: 600;
  }
</style>
