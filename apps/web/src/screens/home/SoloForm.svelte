<script lang="ts">
  import { recall, remember } from "../../app/storage.ts";
  import NameForm from "../../components/NameForm.svelte";
  import PracticeSwitch from "../../components/PracticeSwitch.svelte";
  import type { GameCard } from "../../games/game.ts";
  import Choice from "../../ui/Choice.svelte";
  import { playAlone, type Entry } from "./entrances.ts";

  let { game }: { game: GameCard } = $props();
  let way = $derived(recall(`solo-${game.name}`) ?? game.solo.usual);
  let practice = $state(false);

  async function enter(name: string): Promise<Entry> {
    // There is no countdown, so the wait for the game's code must not count towards the player's time.
    await Promise.allSettled([import("../room/RoomView.svelte")]);
    remember(`solo-${game.name}`, way);
    return playAlone(game, name, way, practice);
  }
</script>

<NameForm action="Play" {enter}>
  <Choice
    label={game.solo.question}
    options={game.solo.ways}
    value={way}
    onchange={(value) => (way = value)}
  />
  <PracticeSwitch checked={practice} onchange={(on) => (practice = on)} />
</NameForm>
