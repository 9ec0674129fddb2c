<!-- @component The mode, at most four controls beside it, and the rest behind More. It is for the host, between rounds. -->
<script lang="ts">
  import { LIMITS, type Room, type RoomOptions } from "@numberhall/protocol";
  import { remember } from "../../app/storage.ts";
  import { t } from "../../app/text.ts";
  import AddBot from "../../components/AddBot.svelte";
  import { configure, fewestRounds, setOptions, setRole } from "../../components/configure.ts";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import { classroomSetup } from "../../games/classroom.ts";
  import { modeOf } from "../../games/modes.ts";
  import { GAMES, partsOf } from "../../games/registry.ts";
  import { classroomChange } from "../../games/setup.ts";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import Switch from "../../ui/Switch.svelte";
  import ModeChoice from "./ModeChoice.svelte";
  import PaceChoice from "./PaceChoice.svelte";
  import { lacksRival, stakeWarning } from "./room.ts";
  import TeamsChoice from "./teams/TeamsChoice.svelte";
  import WatchSwitch from "./WatchSwitch.svelte";

  let { room }: { room: Room } = $props();
  const { options, you, match } = $derived(room);
  const { Settings, amend = merged } = $derived(partsOf(room.game, "play"));
  const alone = $derived(you.role === "player" && room.players.filter(({ level }) => !level).length === 1);
  /** A party and a lesson set each round themselves. */
  const hasRules = $derived(!options.party && !room.lesson);

  function merged({ settings }: Room, change: Record<string, unknown>): Record<string, unknown> {
    return { ...settings, ...change };
  }

  /** A change that is still waiting when the host switches games is dropped. */
  function change(settings: Record<string, unknown>, options?: Partial<RoomOptions>): Promise<unknown> {
    const { game } = room;
    return configure((now) => (now.game === game ? { settings: amend(now, settings), options } : {}));
  }

  async function setClassroom(on: boolean): Promise<void> {
    const { as, options } = classroomSetup(room.game, on, room.policy);
    remember("classroom", on ? "on" : null);
    await Promise.all([
      setRole(room, as),
      configure((now) => ({ settings: amend(now, classroomChange(modeOf(now), now.settings, on)), options })),
    ]);
  }
</script>

<div class="stack" style:--gap="0.8rem">
  {#if match.round > 0 && !match.over}<p class="muted">{t("page.settings.fromNextRound")}</p>{/if}
  <ModeChoice {room} />
  {#if hasRules}
    <Settings {room} {change} more={false} />
    <PaceChoice mode={modeOf(room)} settings={room.settings} onchange={change} />
  {/if}
  {#if match.endless}
    <p class="inline apart"><b>{t("page.settings.rounds")}</b> {t("page.flow.endless")}</p>
  {:else if !match.turns && !room.lesson}
    <Stepper
      label={t("page.settings.rounds")}
      value={options.rounds}
      min={fewestRounds(room)}
      max={LIMITS.matchRounds}
      onstep={(step) => configure((now) => ({ options: { rounds: step(now.options.rounds) } }))}
    />
  {/if}
  {#if !options.practice || room.teams}<TeamsChoice {room} />{/if}
  <details>
    <summary>
      {t("page.settings.more")}
      {#if options.classroom && !room.policy.followsRoster}<span class="tag">
          {t("page.settings.classroom")}
        </span>{/if}
      {#if options.practice}<span class="tag">{t("page.settings.practice")}</span>{/if}
    </summary>
    <div class="stack">
      {#if hasRules}<Settings {room} {change} more />{/if}
      {#if !room.policy.followsRoster}<ConfirmSwitch
          warning={stakeWarning(room)}
          sure={t("page.room.watchSure")}
          label={t("page.settings.classroom")}
          note={t("page.settings.classroomNote")}
          checked={options.classroom}
          onchange={setClassroom}
        />{/if}
      {#if options.rounds > 1 || match.endless}
        <Switch
          label={t("page.settings.autoAdvance")}
          checked={options.advance === "auto"}
          onchange={(on) => setOptions({ advance: on ? "auto" : "host" })}
        />
      {/if}
      <WatchSwitch {room} label={t("page.settings.justWatch")} />
      {#if (alone && GAMES[room.game].advises && hasRules) || options.practice}
        <PracticeSwitch checked={options.practice} onchange={(practice) => setOptions({ practice })} />
      {/if}
      {#if !lacksRival(room)}<AddBot {room} />{/if}
    </div>
  </details>
</div>

<style>
  summary {
    padding-block: 0.3rem;
    color: var(--link);
  }
  [open] summary {
    margin-bottom: 0.5rem;
  }
</style>
