<!-- @component Every table with its people. They keep their places, so that none is ever at the bottom. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { nameIn } from "../../components/players.ts";
  import Art from "../../ui/Art.svelte";
  import Character from "../../ui/Character.svelte";
  import type { InRound } from "../game.ts";
  import Marks from "./Marks.svelte";
  import { racingTables, tableName } from "./tables.ts";

  let { room, round, onScreen = false }: InRound<"clues"> & { onScreen?: boolean } = $props();
  const { tableCount, puzzleCount, ending } = $derived(round);
  const own = $derived(onScreen ? undefined : round.table?.number);
  const tables = $derived(racingTables(round, room.policy.placesOnStage, own));
  const columns = $derived(
    tables.length <= 3 ? 1 : tables.length <= 6 ? 2 : Math.ceil(Math.sqrt(tables.length * 0.75)),
  );
</script>

<ul class={["bare", { onScreen }]} style:--columns={columns} aria-label={t("page.clues.tables")} data-shrinks>
  {#each tables as table (table.number)}
    {const { character, playerIds, progress } = $derived(table)}
    <li class={["inset inline", { own: table.number === own }]}>
      <span
        class={["face middle", { busy: !ending && progress?.stage === "solving" && progress.agreeing > 0 }]}
      >
        <Character {character} />
        {#if progress?.place === 1 && tableCount > 1}
          <span class="crown pop" role="img" aria-label={t("page.clues.leading")}><Art name="crown" /></span>
        {/if}
      </span>
      <div class="grow">
        <p class="row apart">
          <b>{tableName(table, tableCount)}</b>
          {#if progress && room.phase !== "countdown"}<Marks
              marks={progress.marks}
              count={puzzleCount}
            />{/if}
        </p>
        <p class="names" translate="no">
          {#each playerIds as id (id)}<span><bdi>{nameIn(room, id)}</bdi></span>{/each}
        </p>
      </div>
    </li>
  {/each}
  {#if tableCount > tables.length}
    <li class="middle muted">{t("page.players.more", { count: tableCount - tables.length })}</li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.4em;
    font-size: min(1rem, 5vw);
    line-height: 1.15;
    text-align: start;
  }
  li {
    gap: 0.5em;
    padding: 0.35em 0.6em;
    border: 0.125rem solid transparent;
  }
  .own {
    order: -1;
    border-color: var(--link);
  }
  .grow {
    min-width: 0;
  }
  .row {
    gap: 0.1em 0.4em;
  }
  .row > :global(.marks) {
    font-size: 0.8em;
  }
  b {
    font-size: 1.1em;
  }
  .face {
    position: relative;
    font-size: 1.75em;
  }
  .crown {
    position: absolute;
    top: -0.55em;
    inset-inline-start: -0.25em;
    line-height: 1;
    rotate: -20deg;
  }
  .busy {
    animation: nod 0.5s ease-in-out infinite alternate;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.25em;
    overflow-wrap: anywhere;
  }
  .names > :not(:last-child)::after {
    content: ",";
  }
  @keyframes nod {
    from {
      rotate: -8deg;
    }
    to {
      rotate: 8deg;
    }
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    .onScreen {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      font-size: calc(0.55rem + 1.9rem / (var(--columns) * 0.75 + 0.4));
    }
  }
</style>
