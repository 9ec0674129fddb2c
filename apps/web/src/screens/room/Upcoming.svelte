<!-- @component What the next round is waiting for: a rival, the clock or the host. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { playerIn } from "../../components/players.ts";
  import Sentence from "../../ui/Sentence.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { isLessonOver } from "./room.ts";

  let { room, children }: { room: Room; /** Says that it is up to the host. */ children: Snippet } = $props();
  const { waitingFor, nextAt, round } = $derived(room.match);
</script>

{#if waitingFor}
  {const rival = $derived(shownName(playerIn(room, waitingFor)))}
  <Waiting>
    <Sentence key="page.match.rivalAway">
      {#snippet name()}<bdi translate="no">{rival}</bdi>{/snippet}
    </Sentence>
  </Waiting>
{:else if nextAt && !room.pause}
  {const seconds = $derived(secondsUntil(nextAt))}
  <Waiting>
    {seconds === null ? t("page.calm.soon") : t("page.match.nextIn", { round: round + 1, seconds })}
  </Waiting>
{:else if room.hostId !== room.you.id && !room.pause && !isLessonOver(room)}
  <Waiting>{@render children()}</Waiting>
{/if}
