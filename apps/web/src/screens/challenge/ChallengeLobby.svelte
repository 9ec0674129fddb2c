<!-- @component A challenge before its first round. -->
<script lang="ts">
  import type { Room, RoomChallenge } from "@numberhall/protocol";
  import { DAILY_ID } from "@numberhall/rules";
  import { dayText, t } from "../../app/text.ts";
  import Headline from "../../ui/Headline.svelte";
  import NextRound from "./NextRound.svelte";
  import RoundList from "./RoundList.svelte";
  import { challengeTitle } from "./rounds.ts";

  let { room, challenge }: { room: Room; challenge: RoomChallenge } = $props();
  const isDaily = $derived(challenge.id === DAILY_ID);
</script>

<section class="card stack centred narrow">
  <Headline>
    {isDaily ? t("page.daily.heading", { day: dayText(challenge.day) }) : challengeTitle(challenge)}
  </Headline>
  <RoundList {challenge} />
  {#if isDaily}
    <p>{t(challenge.isUnranked ? "page.daily.unranked" : "page.daily.rules")}</p>
  {:else if !challenge.practice}
    <p>{t("page.challenges.rules")}</p>
  {/if}
  <NextRound {room} {challenge} />
  <small class="muted">
    {t(isDaily || challenge.practice ? "page.daily.resumable" : "page.challenges.resumable")}
  </small>
  {#if isDaily}<a href="daily">{t("page.daily.calendar.open")}</a>{/if}
</section>
