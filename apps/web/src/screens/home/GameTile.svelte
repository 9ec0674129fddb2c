<script lang="ts">
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Emblem from "../../games/Emblem.svelte";
  import type { GameCard } from "../../games/game.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { createRoom, playWithAnyone } from "./entrances.ts";
  import SoloForm from "./SoloForm.svelte";

  const ENTRANCES = { "Create a room": createRoom, "Play with anyone": playWithAnyone };
  type Entrance = keyof typeof ENTRANCES;

  let { game }: { game: GameCard } = $props();
  let asking = $state<Entrance | "solo" | null>(null);

  async function enter(entrance: Entrance): Promise<void> {
    const entry = session.name ? await ENTRANCES[entrance](game.name, session.name) : null;
    if (!entry || (!entry.ok && entry.error.code === "invalid_name")) asking = entrance;
    else if (!entry.ok) toast(entry.error.message);
  }
</script>

<section class="card" aria-label={game.title}>
  <header>
    <h2>{game.title}</h2>
    <Emblem {game} />
  </header>
  <p class="muted">{game.pitch}</p>
  <Button tone={game.tone} icon="plus" onclick={() => enter("Create a room")}>Create a room</Button>
  <div>
    <Button size="small" onclick={() => (asking = "solo")}>{game.solo.action}</Button>
    <Button size="small" onclick={() => enter("Play with anyone")}>Play with anyone</Button>
  </div>
</section>

{#if asking}
  {const entrance = $derived(asking)}
  <Dialog title={game.title} onclose={() => (asking = null)}>
    {#if entrance === "solo"}
      <SoloForm {game} />
    {:else}
      <NameForm action={entrance} enter={(name) => ENTRANCES[entrance](game.name, name)} />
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
