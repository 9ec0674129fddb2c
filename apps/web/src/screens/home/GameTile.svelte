<script lang="ts">
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Emblem from "../../games/Emblem.svelte";
  import type { GameDefinition } from "../../games/game.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { createRoom, playWithAnyone } from "./entrances.ts";
  import SoloForm from "./SoloForm.svelte";

  const ENTRANCES = {
    create: { label: "page.home.create", enter: createRoom },
    anyone: { label: "page.home.anyone", enter: playWithAnyone },
  } as const;
  type Entrance = keyof typeof ENTRANCES;

  let { game }: { game: GameDefinition } = $props();
  let asking = $state<Entrance | "solo" | null>(null);

  async function enter(entrance: Entrance): Promise<void> {
    const name = session.name && (await session.currentName());
    const entry = name ? await ENTRANCES[entrance].enter(game.name, name) : null;
    if (!entry || (!entry.ok && entry.error.code === "invalid_name")) asking = entrance;
    else if (!entry.ok) toast(refusalText(entry.error));
  }
</script>

<section class="card" aria-label={t(game.title)}>
  <header>
    <h2>{t(game.title)}</h2>
    <Emblem {game} />
  </header>
  <p class="muted">{t(game.pitch)}</p>
  <Button tone={game.tone} icon="plus" onclick={() => enter("create")}>{t("page.home.create")}</Button>
  <div>
    {#if game.solo}<Button size="small" onclick={() => (asking = "solo")}>{t(game.solo.action)}</Button>{/if}
    <Button size="small" onclick={() => enter("anyone")}>{t("page.home.anyone")}</Button>
  </div>
</section>

{#if asking}
  {const entrance = $derived(asking)}
  <Dialog title={t(game.title)} onclose={() => (asking = null)}>
    {#if entrance === "solo"}
      {#if game.solo}<SoloForm game={game.name} solo={game.solo} />{/if}
    {:else}
      <NameForm
        action={t(ENTRANCES[entrance].label)}
        enter={(name) => ENTRANCES[entrance].enter(game.name, name)}
      />
    {/if}
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: 0.75rem;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: clamp(1.3rem, 4vw, 2.1rem);
  }
  h2 {
    font-size: 1.1em;
  }
  div {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.5rem;
  }
</style>
