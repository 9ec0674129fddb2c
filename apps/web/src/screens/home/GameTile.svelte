<!-- @component One game as a picture. The ways to play it are a tap away. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Emblem from "../../games/Emblem.svelte";
  import type { GameDefinition } from "../../games/game.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { createRoom, enterAsKnown, playWithAnyone } from "./entrances.ts";
  import SoloForm from "./SoloForm.svelte";

  const ENTRANCES = {
    create: { label: "page.home.create", enter: createRoom },
    anyone: { label: "page.home.anyone", enter: playWithAnyone },
  } as const;
  type Entrance = keyof typeof ENTRANCES;

  let { game }: { game: GameDefinition } = $props();
  let asking = $state<Entrance | "solo" | "way" | null>(null);

  async function enter(entrance: Entrance): Promise<void> {
    if (!(await enterAsKnown((name) => ENTRANCES[entrance].enter(game.name, name)))) asking = entrance;
  }
</script>

<button type="button" class="card" aria-haspopup="dialog" onclick={() => (asking = "way")}>
  <span class="emblem"><Emblem {game} /></span>
  <b>{t(game.title)}</b>
</button>

{#if asking}
  {const step = $derived(asking)}
  <Dialog title={t(game.title)} onclose={() => (asking = null)}>
    {#if step === "way"}
      <p>{t(game.pitch)}</p>
      <Button tone="sun" size="large" icon="plus" data-autofocus onclick={() => enter("create")}>
        {t("page.home.create")}
      </Button>
      {#if game.solo}<Button icon="person" onclick={() => (asking = "solo")}>
          {t(game.solo.action)}
        </Button>{/if}
      <Button icon="globe" onclick={() => enter("anyone")}>{t("page.home.anyone")}</Button>
    {:else if step === "solo"}
      {#if game.solo}<SoloForm game={game.name} solo={game.solo} />{/if}
    {:else}
      <NameForm action={t(ENTRANCES[step].label)} enter={(name) => ENTRANCES[step].enter(game.name, name)} />
    {/if}
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.5rem;
    padding: 0.9rem 0.2rem 0.7rem;
    line-height: 1.1;
  }
  button:active {
    box-shadow: none;
    translate: 0 0.25rem;
  }
  .emblem {
    font-size: clamp(0.95rem, 4.6vw, 1.6rem);
  }
</style>
