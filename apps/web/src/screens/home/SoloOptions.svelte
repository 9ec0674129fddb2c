<!-- @component A mode's levels with the player's best at each, and the other ways to play it. It goes in a Dialog. -->
<script lang="ts">
  import { PASS_MARK, type Bests } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { t } from "../../app/text.ts";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import Example from "../../games/Example.svelte";
  import type { SoloLevel } from "../../games/mode.ts";
  import { modesOf } from "../../games/modes.ts";
  import { GAMES } from "../../games/registry.ts";
  import { soloSettings } from "../../games/setup.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { createRoom, enterNow, playWithAnyone, type Entry } from "./entrances.ts";
  import { bestAt, usualChoice, type SoloChoice, type SoloMode } from "./solo.ts";

  let { mode, bests, play }: { mode: SoloMode; bests: Bests; play: (choice: SoloChoice) => unknown } =
    $props();
  const { game, solo } = $derived(mode);
  const usual = untrack(() => usualChoice(mode, bests));
  let level = $state.raw(usual.level);
  let hasExtra = $state(usual.hasExtra ?? false);
  let practice = $state(false);
  const settings = $derived(soloSettings(mode, level, hasExtra ? solo.extra : undefined));
  const best = $derived(bestAt(bests, mode, level));

  function optionFor(each: SoloLevel): { value: string; label: string; note?: string; icon?: "star" } {
    const isPassed = (bestAt(bests, mode, each) ?? 0) >= PASS_MARK;
    return {
      value: each.value,
      label: t(each.label),
      note: each.note && t(each.note),
      icon: isPassed ? "star" : undefined,
    };
  }

  /** The lobby has every setting. */
  function openLobby(name: string): Promise<Entry> {
    const setup = { settings: { ...settings, ...solo.custom }, options: { ...mode.options, practice } };
    return createRoom(game, name, setup, false);
  }
</script>

{#if solo.question}
  <Choice
    label={t(solo.question)}
    options={solo.levels.map(optionFor)}
    value={level.value}
    onchange={(chosen) => (level = solo.levels.find(({ value }) => value === chosen) ?? level)}
  />
{/if}
<small class="muted">
  {#if best === undefined}{t("page.path.how", { mark: PASS_MARK })}
  {:else if best < PASS_MARK}{t("page.path.aim", { best, mark: PASS_MARK })}
  {:else}{t("page.path.best", { best })}{/if}
</small>
{#if solo.extra}
  <Switch
    label={t(solo.extra.label)}
    note={t(solo.extra.note)}
    checked={hasExtra}
    onchange={(on) => (hasExtra = on)}
  />
{/if}
{#if GAMES[game].advises}<PracticeSwitch checked={practice} onchange={(on) => (practice = on)} />{/if}
<Button tone="sun" size="large" icon="play" onclick={() => play({ mode, level, hasExtra, practice })}>
  {t("page.nav.play")}
</Button>
<div class="row">
  <Button size="small" icon="sliders" onclick={() => enterNow(openLobby)}>{t("page.path.custom")}</Button>
  <!-- Strangers play each game as it usually is. -->
  {#if mode === modesOf(game)[0]}
    <Button size="small" icon="globe" onclick={() => enterNow((name) => playWithAnyone(game, name))}>
      {t("page.home.anyone")}
    </Button>
  {/if}
</div>
<!-- It comes last, so that Play is in view on a small phone. -->
<div class="example narrow"><Example room={{ game, settings }} /></div>

<style>
  small {
    margin-top: -0.5rem;
  }
  .row > :global(*) {
    flex: auto;
  }
  .example {
    --width: 19rem;
    font-size: 0.95rem;
  }
</style>
