<!-- @component Moves on from an introduction, a stage, or a round of a Party match or a lesson. After results, `StartButton` does. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { ComponentProps } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, sentences, t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { maySteer } from "./flow.ts";

  interface Props extends Pick<
    ComponentProps<typeof Button>,
    "size" | "tone" | "aria-keyshortcuts" | "children"
  > {
    room: Room;
    onskipped?: () => void;
  }

  let { room, onskipped, children, ...look }: Props = $props();
  /** The round that the host is being asked about. */
  let doubted = $state<number>();

  async function skip(): Promise<void> {
    const [{ code, round, skips }, then] = [room, onskipped];
    if (!round) return;
    const request = { code, round: round.number, skips, endsAt: round.endsAt ?? undefined };
    const answer = await session.client.request("round:skip", request);
    // If the game got there first, the host has what they wanted.
    if (answer.ok || answer.error.code === "stale_round") then?.();
    else toast(refusalText(answer.error));
  }

  export function press(): unknown {
    if (room.skips === "round") return (doubted = room.round?.number);
    return room.skips && skip();
  }
</script>

{#if maySteer(room) && room.skips && room.skips !== "results"}
  <Button icon="right" {...look} onclick={press}>
    {room.lesson && room.skips === "round"
      ? t("page.host.endRound")
      : t("page.flow.skip", { skips: room.skips })}{@render children?.()}
  </Button>
  {#if room.skips === "round" && doubted === room.round?.number}
    <Confirm
      warning={sentences(t("page.host.endRoundWarning"), partsOf(room.game, "play").endWarning?.(room))}
      sure={t("page.host.endRoundSure")}
      onconfirm={skip}
      onclose={() => (doubted = undefined)}
    />
  {/if}
{/if}
