<!-- @component The end of a group's challenge. -->
<script lang="ts">
  import type { RoomChallenge } from "@numberhall/protocol";
  import { pointsOf, ROUND_SCORE } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Tile from "../../ui/Tile.svelte";
  import RoundList from "./RoundList.svelte";

  let { challenge, group }: { challenge: RoomChallenge; group: { id: string; kind: string } } = $props();
  const score = $derived(challenge.played.reduce((sum, round) => sum + pointsOf(round), 0));
</script>

<section class="card stack centred">
  <Headline>{t("page.challenges.finished", { title: challenge.title ?? "" })}</Headline>
  <p class="pop">
    <Tile tilt={-3}>{score}</Tile>
    <small>{t("page.daily.outOf", { most: challenge.rounds.length * ROUND_SCORE })}</small>
  </p>
  <RoundList {challenge} />
  <Button tone="sun" size="large" icon="right" href="g/{group.id}">
    {t("page.group.open", { kind: group.kind })}
  </Button>
</section>

<style>
  section {
    width: min(100%, 32rem);
    margin-inline: auto;
  }
  p {
    font-size: 3rem;
  }
  small {
    font-size: 1.2rem;
  }
</style>
