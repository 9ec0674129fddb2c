<!-- @component The game, its settings and the match, for the host in the lobby or at the results. -->
<script lang="ts">
  import { LIMITS, type Room } from "@numberhall/protocol";
  import type { GameName } from "@numberhall/rules";
  import { remember } from "../../app/storage.ts";
  import { t } from "../../app/text.ts";
  import { configure, fewestRounds, setOptions, setRole } from "../../components/configure.ts";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import { classroomSetup, isClassroom } from "../../games/classroom.ts";
  import { GAME_LIST, partsOf } from "../../games/registry.ts";
  import Choice from "../../ui/Choice.svelte";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { stakeWarning } from "./leave.ts";
  import WatchSwitch from "./WatchSwitch.svelte";

  let { room }: { room: Room } = $props();
  const { options, you } = $derived(room);
  const { Settings, MoreSettings, amend, fixesRounds, optionsOnLeaving } = $derived(
    partsOf(room.game, "play"),
  );
  const alone = $derived(you.role === "player" && room.players.filter(({ level }) => !level).length === 1);

  function switchGame(game: GameName): Promise<unknown> {
    const preset = isClassroom(room) ? classroomSetup(game, true) : null;
    const undone = optionsOnLeaving?.(room);
    return configure(() => ({
      game,
      settings: preset?.settings,
      options: { ...undone, ...preset?.options },
    }));
  }

  async function setClassroom(on: boolean): Promise<void> {
    const { as, settings = {}, options } = classroomSetup(room.game, on);
    remember("classroom", on ? "on" : null);
    await Promise.all([setRole(room, as), configure((now) => ({ settings: amend(now, settings), options }))]);
  }
</script>

<div class="stack">
  {#if room.match.round > 0 && !room.match.over}<p class="muted">{t("page.settings.fromNextRound")}</p>{/if}
  <Choice
    label={t("page.settings.game")}
    hideLabel
    options={GAME_LIST.map(({ name, title }) => ({ value: name, label: t(title) }))}
    value={room.game}
    onchange={switchGame}
  />
  {#if Settings}<Settings {room} />{/if}
  {#if !fixesRounds?.(room)}
    <Stepper
      label={t("page.settings.rounds")}
      value={options.rounds}
      min={fewestRounds(room)}
      max={LIMITS.matchRounds}
      onstep={(step) => configure((now) => ({ options: { rounds: step(now.options.rounds) } }))}
    />
  {/if}
  {#if options.rounds > 1}
    <Switch
      label={t("page.settings.autoAdvance")}
      checked={options.advance === "auto"}
      onchange={(on) => setOptions({ advance: on ? "auto" : "host" })}
    />
  {/if}
  <ConfirmSwitch
    warning={stakeWarning(room)}
    sure={t("page.room.watchSure")}
    label={t("page.settings.classroom")}
    note={t("page.settings.classroomNote")}
    checked={isClassroom(room)}
    onchange={setClassroom}
  />
  <details>
    <summary>{t("page.settings.more")}</summary>
    <div class="stack">
      {#if MoreSettings}<MoreSettings {room} />{/if}
      <SecondsChoice
        label={t("page.settings.countdown")}
        usual={[0, 3, 5, 10]}
        value={room.settings.countdownSeconds}
        onchange={(countdownSeconds) => configure((now) => ({ settings: amend(now, { countdownSeconds }) }))}
      />
      <WatchSwitch {room} label={t("page.settings.justWatch")} />
      {#if alone || options.practice}
        <PracticeSwitch checked={options.practice} onchange={(practice) => setOptions({ practice })} />
      {/if}
    </div>
  </details>
</div>
