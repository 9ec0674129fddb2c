<!-- @component What the room plays next, as the button that offers every other mode. -->
<script lang="ts">
  import { LIMITS, type Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { configure, setOptions } from "../../components/configure.ts";
  import { classroomSetup } from "../../games/classroom.ts";
  import type { ModeInfo, Mode } from "../../games/mode.ts";
  import ModeCard from "../../games/ModeCard.svelte";
  import { allModes, modeInfoOf, modeOf, PARTY_MODE } from "../../games/modes.ts";
  import { settingsAfter } from "../../games/setup.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import RoomMode from "./RoomMode.svelte";

  let { room }: { room: Room } = $props();
  let isChoosing = $state(false);
  const current = $derived(room.lesson ? undefined : modeInfoOf(room));

  /** A length that the host chose stays, and one that came with a mode goes with it. */
  function roundsFor(mode: Mode, { options, match, lesson }: Room): number {
    if (match.round > 0 && !match.over) return Math.min(match.rounds, LIMITS.matchRounds);
    const wasSet = options.party || options.mixed || match.turns || lesson;
    return mode.options?.rounds ?? (wasSet ? 1 : options.rounds);
  }

  function switchTo(mode: Mode): Promise<unknown> {
    return configure((now) => ({
      game: mode.game,
      settings: settingsAfter(now, modeOf(now), mode),
      options: {
        party: false,
        mixed: false,
        ...mode.options,
        rounds: roundsFor(mode, now),
        ...(now.options.classroom && classroomSetup(mode.game, true, now.policy).options),
      },
    }));
  }

  async function pick(mode: ModeInfo | Mode): Promise<void> {
    if (mode !== current) await ("game" in mode ? switchTo(mode) : setOptions({ ...mode.options }));
    isChoosing = false;
  }
</script>

<RoomMode {room} action={t("page.lobby.change")} onpick={() => (isChoosing = true)} />

{#if isChoosing}
  <Dialog title={t("page.home.games")} wide onclose={() => (isChoosing = false)}>
    {#if room.lesson}<p class="muted">{t("page.lessons.changing")}</p>{/if}
    <ul class="bare cards">
      {#each [PARTY_MODE, ...allModes()] as mode (mode)}
        <li><ModeCard {mode} isChosen={mode === current} onpick={() => pick(mode)} /></li>
      {/each}
    </ul>
  </Dialog>
{/if}
