<!-- @component Ends a match between rounds. One in which the winner stays on can be told to end after the running game. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { ComponentProps } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";

  interface Props extends Pick<ComponentProps<typeof ConfirmButton>, "size" | "tone"> {
    room: Room;
    onended?: () => void;
  }

  let { room, onended, ...look }: Props = $props();
  const { match, phase } = $derived(room);
  const running = $derived(phase === "countdown" || phase === "playing");

  async function end(): Promise<void> {
    const then = onended;
    if ((await session.ask("room:end-match", { code: room.code })).ok) then?.();
  }
</script>

{#if match.round > 0 && !match.over && (match.endless || !running)}
  <ConfirmButton
    {...look}
    icon="flag"
    warning={match.endless
      ? t("page.flow.endWarning", { running })
      : t("page.host.endMatchWarning", { left: match.rounds - match.round })}
    sure={t("page.host.endMatchSure")}
    onconfirm={end}
  >
    {t("page.host.endMatch")}
  </ConfirmButton>
{/if}
