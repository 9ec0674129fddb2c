<script lang="ts">
  import type { Room, RoomChallenge } from "@numberhall/protocol";
  import { dayText, t } from "../../app/text.ts";
  import Headline from "../../ui/Headline.svelte";
  import NextRound from "./NextRound.svelte";
  import RoundList from "./RoundList.svelte";

  let { room, challenge }: { room: Room; challenge: RoomChallenge } = $props();
</script>

<section class="card stack centred narrow">
  <Headline>{challenge.title ?? t("page.daily.heading", { day: dayText(challenge.day) })}</Headline>
  <RoundList {challenge} />
  <p>{t("page.daily.rules")}</p>
  <NextRound {room} {challenge} />
  <small class="muted">{room.group ? t("page.challenges.resumable") : t("page.daily.resumable")}</small>
</section>
