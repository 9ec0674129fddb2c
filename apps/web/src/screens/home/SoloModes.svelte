<!-- @component Every mode that can be played alone. A tap starts it at the player's own level. It goes in a Dialog. -->
<script lang="ts">
  import { PASS_MARK } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { message, t } from "../../app/text.ts";
  import type { ModeInfo } from "../../games/mode.ts";
  import ModeCard from "../../games/ModeCard.svelte";
  import { allModes } from "../../games/modes.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { loadRoomView } from "../room/load-room-view.ts";
  import { enterNow } from "./entrances.ts";
  import { bestAt, playAlone, usualChoice, type SoloChoice, type SoloMode } from "./solo.ts";
  import SoloOptions from "./SoloOptions.svelte";

  const PRACTICE: ModeInfo = {
    title: message("page.practise.title"),
    line: message("page.modes.practice"),
    art: "light-bulb",
    tone: "grape",
    face: "¾",
    minutes: 5,
    players: 1,
  };

  const modes = allModes().filter((mode): mode is SoloMode => mode.solo !== undefined);
  const history = new Query((client) => client.request("player:history", {}));
  const bests = $derived(history.data?.history.bests ?? {});
  let opened = $state.raw<SoloMode>();
  // There is no countdown, so the wait for the game's code must not count towards the player's time.
  const roomView = loadRoomView();

  async function play(choice: SoloChoice): Promise<void> {
    await roomView;
    await enterNow((name) => playAlone(name, choice));
  }
</script>

<p class="muted">{t("page.path.tap")}</p>
<ul class="bare cards">
  {#each modes as mode (mode.name)}
    {const choice = $derived(usualChoice(mode, bests))}
    {const { levels } = $derived(mode.solo)}
    {const passed = $derived(levels.filter((level) => (bestAt(bests, mode, level) ?? 0) >= PASS_MARK).length)}
    {const label = $derived(levels.length > 1 ? t(choice.level.label) : t("page.home.more"))}
    <li>
      <ModeCard {mode} onpick={() => play(choice)}>
        {#if passed > 0}
          <span role="img" aria-label={t("page.path.passed", { passed, levels: levels.length })}>
            <Icon name="star" /> <bdi dir="ltr">{passed}/{levels.length}</bdi>
          </span>
        {/if}
        <button
          type="button"
          class="inline"
          aria-haspopup="dialog"
          aria-label={t("page.path.options", { level: label, mode: t(mode.title) })}
          onclick={() => (opened = mode)}
        >
          {label}<Icon name="open" />
        </button>
      </ModeCard>
    </li>
  {/each}
  <li><ModeCard mode={PRACTICE} onpick={() => router.go("practice")} /></li>
</ul>

{#if opened}
  <Dialog title={t(opened.title)} onclose={() => (opened = undefined)}>
    <SoloOptions mode={opened} {bests} {play} />
  </Dialog>
{/if}

<style>
  p {
    margin-block: -0.5rem -0.3rem;
  }
  button {
    gap: 0.15em;
    min-height: 2rem;
    margin-top: 0.15rem;
    margin-inline-start: auto;
    padding-inline: 0.7em 0.45em;
    border: 0.125rem solid var(--edge);
    border-radius: 1rem;
    background: var(--grape);
    color: var(--ink);
    font-weight: 600;
  }
</style>
