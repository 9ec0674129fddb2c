<!-- @component The game, its settings and the match, for the host in the lobby or at the results. -->
<script lang="ts">
  import { LIMITS, type Room, type RoomOptions } from "@numberhall/protocol";
  import { PARTY_ROUNDS, type GameName } from "@numberhall/rules";
  import { remember } from "../../app/storage.ts";
  import { t } from "../../app/text.ts";
  import { configure, fewestRounds, setOptions, setRole } from "../../components/configure.ts";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import { classroomSetup } from "../../games/classroom.ts";
  import { PARTY } from "../../games/party.ts";
  import Example from "../../games/Example.svelte";
  import { GAME_LIST, GAMES, partsOf } from "../../games/registry.ts";
  import Choice from "../../ui/Choice.svelte";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { stakeWarning } from "./room.ts";
  import TeamsChoice from "./teams/TeamsChoice.svelte";
  import WatchSwitch from "./WatchSwitch.svelte";

  let { room }: { room: Room } = $props();
  const { options, you } = $derived(room);
  const { Settings, amend } = $derived(partsOf(room.game, "play"));
  const alone = $derived(you.role === "player" && room.players.filter(({ level }) => !level).length === 1);

  /** A change that is still waiting when the host switches games is dropped. */
  function change(settings: Record<string, unknown>, options?: Partial<RoomOptions>): Promise<unknown> {
    const { game } = room;
    return configure((now) => (now.game === game ? { settings: amend(now, settings), options } : {}));
  }

  function switchGame(choice: GameName | "party"): Promise<unknown> {
    if (choice === "party") return setOptions({ party: true, practice: false, rounds: PARTY_ROUNDS });
    const preset = options.classroom ? classroomSetup(choice, true, room.policy) : null;
    const { rounds: usualRounds, ...usual } = GAMES[choice].usual ?? {};
    // A length that the host chose stays, and one that came with a game goes with it.
    const wasSet = options.party || options.mixed || room.match.turns;
    const isUnderWay = room.match.round > 0 && !room.match.over;
    const rounds = isUnderWay
      ? Math.min(room.match.rounds, LIMITS.matchRounds)
      : (usualRounds ?? (wasSet ? 1 : options.rounds));
    return configure(() => ({
      game: choice,
      settings: preset?.settings ?? {},
      options: { party: false, mixed: false, rounds, ...usual, ...preset?.options },
    }));
  }

  async function setClassroom(on: boolean): Promise<void> {
    const { as, settings = {}, options } = classroomSetup(room.game, on, room.policy);
    remember("classroom", on ? "on" : null);
    await Promise.all([setRole(room, as), configure((now) => ({ settings: amend(now, settings), options }))]);
  }
</script>

<div class="stack">
  {#if room.lesson}<p class="muted">{t("page.lessons.changing")}</p>{/if}
  {#if room.match.round > 0 && !room.match.over}<p class="muted">{t("page.settings.fromNextRound")}</p>{/if}
  <Choice
    label={t("page.settings.game")}
    hideLabel
    options={[{ ...PARTY, name: "party" as const }, ...GAME_LIST].map(({ name, title, icon }) => ({
      value: name,
      label: t(title),
      icon,
    }))}
    value={options.party ? "party" : room.game}
    onchange={switchGame}
  />
  <Example {room} />
  {#if !options.party}<Settings {room} {change} more={false} />{/if}
  {#if room.match.endless}
    <p class="inline apart"><b>{t("page.settings.rounds")}</b> {t("page.flow.endless")}</p>
  {:else if !options.party && !room.match.turns}
    <Stepper
      label={t("page.settings.rounds")}
      value={options.rounds}
      min={fewestRounds(room)}
      max={LIMITS.matchRounds}
      onstep={(step) => configure((now) => ({ options: { rounds: step(now.options.rounds) } }))}
    />
  {/if}
  {#if !options.practice || room.teams}<TeamsChoice {room} />{/if}
  {#if !room.policy.followsRoster}<ConfirmSwitch
      warning={stakeWarning(room)}
      sure={t("page.room.watchSure")}
      label={t("page.settings.classroom")}
      note={t("page.settings.classroomNote")}
      checked={options.classroom}
      onchange={setClassroom}
    />{/if}
  <details>
    <summary>{t("page.settings.more")}</summary>
    <div class="stack">
      {#if options.rounds > 1 || room.match.endless}
        <Switch
          label={t("page.settings.autoAdvance")}
          checked={options.advance === "auto"}
          onchange={(on) => setOptions({ advance: on ? "auto" : "host" })}
        />
      {/if}
      {#if !options.party}
        <Settings {room} {change} more />
        <SecondsChoice
          label={t("page.settings.countdown")}
          usual={[0, 3, 5, 10]}
          value={room.settings.countdownSeconds}
          onchange={(countdownSeconds) => change({ countdownSeconds })}
        />
      {/if}
      <WatchSwitch {room} label={t("page.settings.justWatch")} />
      {#if (alone && GAMES[room.game].advises && !options.party) || options.practice}
        <PracticeSwitch checked={options.practice} onchange={(practice) => setOptions({ practice })} />
      {/if}
    </div>
  </details>
</div>
