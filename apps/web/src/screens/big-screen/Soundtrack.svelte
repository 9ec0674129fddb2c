<!-- @component The big screen's music, the sounds that belong to no game, and the button that mutes them all. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { cue } from "../../app/cues.ts";
  import { playMusic } from "../../app/sound/band.ts";
  import type { Mood } from "../../app/sound/music.ts";
  import { speaker } from "../../app/sound/speaker.svelte.ts";
  import { t } from "../../app/text.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import { hasStandings } from "../room/line-up.ts";
  import { show } from "../room/show.svelte.ts";

  const UNDER_A_REVEAL = 0.25;

  let { room }: { room: Room } = $props();
  const { phase, match, playerCount } = $derived(room);
  const mood = $derived.by((): Mood | null => {
    // The host is talking about what they have projected, and the build-up to a winner has its own drums.
    const isBuildingUp = match.over && show.beat !== null;
    if (room.pause || room.projected || (isBuildingUp && show.beat !== "round")) return null;
    const isMatch = hasStandings(room);
    if (phase === "countdown" || phase === "playing" || reveal.isOn || isBuildingUp)
      return isMatch && match.round === match.rounds ? "finale" : "thinking";
    return isMatch && match.over ? "podium" : "lobby";
  });

  speaker.serveBigScreen();

  const band = $derived.by(() => {
    const music = speaker.isAudible ? speaker.open()?.music : undefined;
    if (!music) return undefined;
    const volume = new GainNode(music.context);
    volume.connect(music);
    return volume;
  });
  $effect(() => (band && mood ? playMusic(band, mood) : undefined));
  $effect(() => {
    band?.gain.setTargetAtTime(reveal.isOn ? UNDER_A_REVEAL : 1, band.context.currentTime, 0.2);
  });

  let before: { phase: Room["phase"]; playerCount: number } | undefined;
  $effect(() => {
    if (before && playerCount > before.playerCount) cue("join");
    if (before?.phase === "countdown" && phase === "playing") cue("go");
    before = { phase, playerCount };
  });
</script>

{#if !room.you.calm}
  <!-- Any tap starts the sound, so this one has nothing more to do while the browser waits for it. -->
  <Button
    size="small"
    tone={speaker.needsTap ? "pink" : "plain"}
    onclick={() => speaker.needsTap || speaker.switch(!speaker.isOn)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 9v6h4l6 5V4L6 9z{speaker.isOn ? 'M16 9q2.5 3 0 6M19 5q6 7 0 14' : 'M16 9l6 6M22 9l-6 6'}" />
    </svg>
    {speaker.needsTap ? t("page.bigScreen.tapForSound") : t("page.bigScreen.mute", { muted: !speaker.isOn })}
  </Button>{/if}

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
