<!-- @component After a round that was played alone: the player's best at its level, and the next level once they have passed it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { PASS_MARK } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { modesOf } from "../../games/modes.ts";
  import Button from "../../ui/Button.svelte";
  import { enterNow } from "../home/entrances.ts";
  import { playAlone } from "../home/solo.ts";

  let { room, level }: { room: Room; level: string } = $props();
  const history = new Query((client) => client.request("player:history", {}));
  const best = $derived(history.data?.history.bests?.[`${room.game}/${level}`]);
  const path = $derived(
    modesOf(room.game).flatMap((mode) => mode.solo?.levels.map((each) => ({ mode, level: each })) ?? []),
  );
  const next = $derived(path.find((_step, index) => path[index - 1]?.level.value === level));

  async function goOn(step: (typeof path)[number]): Promise<void> {
    const { code } = room;
    const entry = await enterNow((name) => playAlone(name, step));
    if (entry.ok) void session.client.request("room:leave", { code });
  }
</script>

{#if best !== undefined}
  <p class="centred muted">
    {best < PASS_MARK ? t("page.path.aim", { best, mark: PASS_MARK }) : t("page.path.best", { best })}
  </p>
  {#if next && best >= PASS_MARK}
    <Button tone="mint" icon="up" onclick={() => goOn(next)}>
      {t("page.path.next", { level: t(next.level.label) })}
    </Button>
  {/if}
{/if}
