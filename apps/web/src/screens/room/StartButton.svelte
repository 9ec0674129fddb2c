<!-- @component The host's button for the next round. In a practice room that friends have joined, it ends the practice. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { setOptions, startRound } from "../../components/configure.ts";
  import Button from "../../ui/Button.svelte";
  import { isLessonOver, nextStart } from "./room.ts";

  const ICONS = { first: "play", round: "right", rematch: "again", again: "again" } as const;

  let { room, size = "large" }: { room: Room; size?: "medium" | "large" } = $props();
  const next = $derived(nextStart(room));
  const hasCompany = $derived(
    room.options.practice && room.players.filter(({ level, connected }) => !level && connected).length > 1,
  );

  async function start(): Promise<void> {
    const { code } = room;
    if (hasCompany) await setOptions({ practice: false });
    await startRound(code);
  }
</script>

<Button
  tone={isLessonOver(room) ? "plain" : "sun"}
  size={isLessonOver(room) ? "small" : size}
  icon={ICONS[next]}
  onclick={start}
>
  {hasCompany ? t("page.match.together") : t("page.match.start", { next })}
</Button>
{#if hasCompany}<small class="muted centred">{t("page.match.togetherNote")}</small>{/if}
