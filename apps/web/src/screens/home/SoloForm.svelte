<script lang="ts">
  import type { Bests, GameName } from "@numberhall/rules";
  import { recall, remember } from "../../app/storage.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import type { Solo } from "../../games/game.ts";
  import { GAMES, withParts } from "../../games/registry.ts";
  import Choice from "../../ui/Choice.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { loadRoomView } from "../room/load-room-view.ts";
  import { playAlone, type Entry } from "./entrances.ts";

  let { game, solo, level, bests }: { game: GameName; solo: Solo; level: string | null; bests: Bests } =
    $props();
  let way = $derived(level ?? recall(`solo-${game}`) ?? solo.usual);
  const chosen = $derived(solo.ways.find(({ value }) => value === way));
  let extra = $derived(recall(`solo-${game}-extra`) !== null);
  const settings = $derived({ ...chosen?.settings, ...(extra && solo.extra?.settings) });
  let practice = $state(false);

  function noteOn(note: string, best: number | undefined): string {
    return best === undefined ? note : t("page.path.noteWithBest", { note, best });
  }

  async function enter(name: string): Promise<Entry> {
    // There is no countdown, so the wait for the game's code must not count towards the player's time.
    await loadRoomView();
    remember(`solo-${game}`, way);
    remember(`solo-${game}-extra`, extra ? "on" : null);
    return playAlone(game, name, { ...chosen, ...(extra && solo.extra), settings }, practice);
  }
</script>

<NameForm action={t("page.nav.play")} {enter}>
  <Choice
    label={t(solo.question)}
    options={solo.ways.map(({ value, label, note, icon }) => ({
      value,
      icon,
      label: t(label),
      note: noteOn(t(note), bests[`${game}/${value}`]),
    }))}
    value={way}
    onchange={(value) => (way = value)}
  />
  {#if solo.extra}
    <Switch
      label={t(solo.extra.label)}
      note={t(solo.extra.note)}
      checked={extra}
      onchange={(on) => (extra = on)}
    />
  {/if}
  {#if GAMES[game].advises}<PracticeSwitch checked={practice} onchange={(on) => (practice = on)} />{/if}
</NameForm>
<!-- It comes last, so that Play is in view on a small phone. -->
<div class="example">
  <Lazy
    load={() => withParts(import("../../games/Example.svelte"), "play")}
    props={{ room: { game, settings } }}
  />
</div>

<style>
  /* It keeps its room while it loads, so that nothing moves under a finger. */
  .example {
    width: min(100%, 19rem);
    min-height: 11.5rem;
    margin-inline: auto;
    font-size: 0.95rem;
  }
</style>
