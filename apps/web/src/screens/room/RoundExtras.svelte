<!-- @component Under a round's results: the fairness check, the replay and the host's export. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import { reviewOf } from "../../games/reviews.ts";
  import Button from "../../ui/Button.svelte";

  let { room }: { room: Room } = $props();
  const { Fairness } = $derived(reviewOf(room.game));
</script>

<section class="stack" aria-label="About this round">
  {#if Fairness}<Fairness {room} />{/if}
  <div class="row centred">
    {#if room.round?.replayId}
      <Button size="small" icon="play" href="replay/{room.round.replayId}">Watch the replay</Button>
    {/if}
    {#if room.hostId === room.you.id}<ExportButtons code={room.code} />{/if}
  </div>
</section>

<style>
  section {
    --gap: 0.75rem;
    max-width: 40rem;
    margin: 0.5rem auto 0;
    font-size: 0.95rem;
  }
</style>
