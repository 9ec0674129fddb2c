<!-- @component Under a round's results: the fairness check, the replay and the host's export. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import FairnessCheck from "../../components/fairness/FairnessCheck.svelte";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";

  let { room, exports }: { room: Room; exports: boolean } = $props();
  const parts = $derived(partsOf(room.game, "review"));
</script>

<section class="stack" aria-label={t("page.results.about")}>
  <FairnessCheck fairness={parts?.checkFairness?.(room) ?? null} />
  <div class="row centred">
    {#if parts && room.round?.replayId}
      <Button size="small" icon="play" href="replay/{room.round.replayId}">
        {t("page.results.watchReplay")}
      </Button>
    {/if}
    {#if exports}<ExportButtons code={room.code} />{/if}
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
