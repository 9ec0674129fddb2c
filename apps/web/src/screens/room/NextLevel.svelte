<!-- @component After a round that was played alone: the player's best at its level, and the next level once they have passed it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { PASS_MARK } from "@numberhall/rules";
  import { toast } from "../../app/notices.svelte.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import { playAlone } from "../home/entrances.ts";

  let { room, level }: { room: Room; level: string } = $props();
  const history = new Query((client) => client.request("player:history", {}));
  const best = $derived(history.data?.history.bests?.[`${room.game}/${level}`]);
  const ways = $derived(GAMES[room.game].solo?.ways ?? []);
  const next = $derived(ways.find((_way, index) => ways[index - 1]?.value === level));

  async function goOn(way: (typeof ways)[number]): Promise<void> {
    const { game, code } = room;
    const entry = await playAlone(game, await session.currentName(), way, false);
    if (entry.ok) void session.client.request("room:leave", { code });
    else toast(refusalText(entry.error));
  }
</script>

{#if best !== undefined}
  <p class="centred muted">
    {best < PASS_MARK ? t("page.path.aim", { best, mark: PASS_MARK }) : t("page.path.best", { best })}
  </p>
  {#if next && best >= PASS_MARK}
    <Button tone="mint" icon="up" onclick={() => goOn(next)}>
      {t("page.path.next", { level: t(next.label) })}
    </Button>
  {/if}
{/if}
