<!-- @component What the next round of a challenge is, and the button that begins it. Its time runs only from there. -->
<script lang="ts">
  import type { Room, RoomChallenge } from "@numberhall/protocol";
  import { pointsOf } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import { startRound } from "../../components/configure.ts";
  import Example from "../../games/Example.svelte";
  import Button from "../../ui/Button.svelte";

  let { room, challenge }: { room: Room; challenge: RoomChallenge } = $props();
  const last = $derived(challenge.played.at(-1));
  const next = $derived(challenge.rounds[room.match.round]);
</script>

{#if last}<p class="centred">
    <b>{t("page.daily.scored", { solved: last.solved || pointsOf(last) > 0, points: pointsOf(last) })}</b>
  </p>{/if}
{#if next}
  <Button tone="sun" size="large" icon="play" onclick={() => startRound(room.code)}>
    {t("page.daily.begin", { round: room.match.round + 1 })}
  </Button>
  <Example room={next} />
{/if}
