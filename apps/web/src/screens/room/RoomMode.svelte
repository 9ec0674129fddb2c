<!-- @component The card of what a room is about to play, with the length that it is set to. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { message, t } from "../../app/text.ts";
  import type { ModeInfo } from "../../games/mode.ts";
  import ModeCard from "../../games/ModeCard.svelte";
  import { modeInfoOf } from "../../games/modes.ts";
  import { roomTitle } from "./room.ts";

  let { room, ...rest }: { room: Room; action?: string; onpick?: () => unknown } = $props();
  const { lesson, match } = $derived(room);
  const lessonLook: Partial<ModeInfo> = {
    art: "light-bulb",
    tone: "sky",
    face: "1+1",
    line: message("page.modes.lesson"),
  };
</script>

{#snippet length()}{t("page.match.rounds", { rounds: match.rounds })}{/snippet}

<ModeCard
  mode={{ ...modeInfoOf(room), ...(lesson && lessonLook) }}
  title={roomTitle(room)}
  rounds={lesson || match.endless ? null : match.over && !match.turns ? room.options.rounds : match.rounds}
  children={lesson ? length : undefined}
  {...rest}
/>
