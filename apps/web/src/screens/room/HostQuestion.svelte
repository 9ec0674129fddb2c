<!-- @component The answers to "Are you playing?", which a host is asked once when a big screen is opened. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";

  let { room, onScreen = false }: { room: Room; /** This device is the big screen. */ onScreen?: boolean } =
    $props();
  const stake = $derived(
    partsOf(room.game, "play").stake(room) === "match"
      ? "match"
      : room.you.inRound && room.phase !== "results" && "round",
  );

  export async function answer(plays: boolean, advice?: string): Promise<void> {
    if ((await session.ask("room:host-plays", { code: room.code, plays })).ok && advice) toast(advice);
  }
</script>

{#if onScreen}
  <Button tone="sun" icon="person" onclick={() => answer(false, t("page.hostPlays.scan"))}>
    {t("page.hostPlays.onPhone")}
  </Button>
{/if}
<Button tone={onScreen ? "plain" : "sun"} icon="play" onclick={() => answer(true)}>
  {t("page.hostPlays.here")}
</Button>
<Button icon="crown" onclick={() => answer(false)}>{t("page.hostPlays.no")}</Button>
{#if stake}<p class="muted">{t("page.hostPlays.stake", { stake })}</p>{/if}
