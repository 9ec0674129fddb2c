<!-- @component The viewer's table, large enough to be held up and read across a room. -->
<script lang="ts">
  import { sentences, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Art from "../../ui/Art.svelte";
  import { CHARACTER_ART } from "../../ui/art.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import { tableName } from "./tables.ts";

  let { room, round }: InRound<"clues"> = $props();
  const { table, tableCount, company } = $derived(round);
</script>

{#if table}
  {const [art, tone] = $derived(CHARACTER_ART[table.character])}
  {const name = $derived(tableName(table, tableCount))}
  {const mates = $derived(table.members.map(({ playerId }) => playerId).filter((id) => id !== room.you.id))}
  <div class="callout stack tighter narrow centred pop" style:background="var(--{tone})">
    <span class="picture middle"><Art name={art} /></span>
    <h2>{name}</h2>
    <ul class="bare row centred" aria-label={t("page.clues.yourTable")}>
      {#each mates as id (id)}<li><PlayerName player={playerIn(room, id)} /></li>{/each}
    </ul>
  </div>
  {#if company === "pupils" && mates.length > 0}<p class="centred">{t("page.clues.holdUp")}</p>{/if}
  <Spoken text={sentences(`${name}:`, mates.map((id) => nameIn(room, id)).join(", "))} />
{/if}

<style>
  div {
    --width: 26rem;
    padding: 0.8rem min(0.6rem, 3vw) 1rem;
    border-radius: var(--radius-large);
  }
  .picture {
    font-size: min(68vw, 36vh, 20rem);
    line-height: 1;
  }
  h2 {
    font-size: min(2.6rem, 11vw);
    line-height: 1.05;
  }
  ul,
  p {
    font-size: min(1.2rem, 6vw);
    font-weight: 500;
  }
</style>
