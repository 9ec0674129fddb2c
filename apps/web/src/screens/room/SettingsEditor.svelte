<!-- @component The game, its settings and the match, for the host in the lobby or at the results. -->
<script lang="ts">
  import { LIMITS, type Room } from "@numberhall/protocol";
  import type { GameName } from "@numberhall/rules";
  import { remember } from "../../app/storage.ts";
  import { configure, setOptions, setRole } from "../../components/configure.ts";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import { classroomSetup, isClassroom } from "../../games/classroom.ts";
  import { partsOf } from "../../games/parts.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import Switch from "../../ui/Switch.svelte";

  const GAME_OPTIONS = GAME_LIST.map(({ name, title }) => ({ value: name, label: title }));

  let { room }: { room: Room } = $props();
  const { options, you } = $derived(room);
  const { Settings, MoreSettings, amend } = $derived(partsOf(room.game));
  const alone = $derived(you.role === "player" && room.players.filter(({ level }) => !level).length === 1);

  function switchGame(game: GameName): Promise<unknown> {
    const preset = isClassroom(room) ? classroomSetup(game, true) : null;
    const unmixed = options.mixed ? { mixed: false, rounds: 1 } : {};
    return configure(() => ({
      game,
      settings: preset?.settings,
      options: { ...unmixed, ...preset?.options },
    }));
  }

  async function setClassroom(on: boolean): Promise<void> {
    const { as, settings = {}, options } = classroomSetup(room.game, on);
    remember("classroom", on ? "on" : null);
    await Promise.all([setRole(room, as), configure((now) => ({ settings: amend(now, settings), options }))]);
  }
</script>

<div class="stack">
  <Choice label="Game" hideLabel options={GAME_OPTIONS} value={room.game} onchange={switchGame} />
  <Settings {room} />
  {#if !options.mixed}
    <Stepper
      label="Rounds"
      value={options.rounds}
      min={1}
      max={LIMITS.matchRounds}
      onstep={(step) => configure((now) => ({ options: { rounds: step(now.options.rounds) } }))}
    />
  {/if}
  {#if options.rounds > 1}
    <Switch
      label="Next round starts by itself"
      checked={options.advance === "auto"}
      onchange={(on) => setOptions({ advance: on ? "auto" : "host" })}
    />
  {/if}
  <Switch
    label="Classroom"
    note="You watch, neighbours can't copy, and nothing goes on the leaderboard"
    checked={isClassroom(room)}
    onchange={setClassroom}
  />
  <details>
    <summary>More settings</summary>
    <div class="stack">
      <MoreSettings {room} />
      <SecondsChoice
        label="Countdown"
        usual={[0, 3, 5, 10]}
        value={room.settings.countdownSeconds}
        onchange={(countdownSeconds) => configure((now) => ({ settings: amend(now, { countdownSeconds }) }))}
      />
      <Switch
        label="I just watch"
        checked={you.role === "spectator"}
        onchange={(on) => setRole(room, on ? "spectator" : "player")}
      />
      {#if alone || options.practice}
        <PracticeSwitch checked={options.practice} onchange={(practice) => setOptions({ practice })} />
      {/if}
    </div>
  </details>
</div>
