<!-- @component Every game, and then the ways to play the chosen one. For someone who is alone it is their path. -->
<script lang="ts">
  import { Query } from "../../app/requests.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Emblem from "../../games/Emblem.svelte";
  import type { GameDefinition } from "../../games/game.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { createRoom, enterAsKnown, playWithAnyone, type Entry } from "./entrances.ts";
  import SoloForm from "./SoloForm.svelte";
  import SoloPath from "./SoloPath.svelte";

  interface Opened {
    game: GameDefinition;
    /** The level to begin with, or null for the one that was played last. */
    level?: string | null;
    naming?: { action: string; enter: (name: string) => Promise<Entry> };
  }

  let { alone, onclose }: { alone: boolean; onclose: () => void } = $props();
  let opened = $state.raw<Opened>();
  const history = new Query((client) => client.request("player:history", {}));
  const bests = $derived(history.data?.history.bests ?? {});

  async function enterGame(game: GameDefinition, action: string, way: typeof playWithAnyone): Promise<void> {
    const enter = (name: string): Promise<Entry> => way(game.name, name);
    if (!(await enterAsKnown(enter))) opened = { game, naming: { action, enter } };
  }
</script>

{#if opened}
  {const { game, level, naming } = $derived(opened)}
  <Dialog title={t(game.title)} {onclose}>
    {#if naming}
      <NameForm {...naming} />
    {:else if level !== undefined && game.solo}
      <SoloForm game={game.name} solo={game.solo} {level} {bests} />
    {:else}
      <p>{t(game.pitch)}</p>
      <Button
        tone="sun"
        size="large"
        icon="plus"
        data-autofocus
        onclick={() => enterGame(game, t("page.home.create"), createRoom)}
      >
        {t("page.home.create")}
      </Button>
      {#if game.solo}<Button icon="person" onclick={() => (opened = { game, level: null })}>
          {t(game.solo.action)}
        </Button>{/if}
      <Button icon="globe" onclick={() => enterGame(game, t("page.home.anyone"), playWithAnyone)}>
        {t("page.home.anyone")}
      </Button>
    {/if}
    <Button tone="quiet" size="small" icon="tiles" onclick={() => (opened = undefined)}>
      {t("page.path.otherGame")}
    </Button>
  </Dialog>
{:else if alone}
  <Dialog title={t("page.home.alone")} {onclose}>
    <SoloPath {bests} onpick={(game, level) => (opened = { game, level })} />
  </Dialog>
{:else}
  <Dialog title={t("page.home.games")} {onclose}>
    <div>
      {#each GAME_LIST as game (game.name)}
        <button type="button" class="inset" onclick={() => (opened = { game })}>
          <span><Emblem {game} /></span>
          <b>{t(game.title)}</b>
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: 0.6rem;
  }
  button {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.6rem;
    padding: 1rem 0.3rem 0.8rem;
    font-size: 1.1rem;
    border: 0.125rem solid var(--ink);
    line-height: 1.1;
  }
  button:active {
    translate: 0 0.2rem;
  }
  span {
    font-size: min(5.5vw, 1.6rem);
  }
</style>
