<!-- @component Ways as formulas, each with those who found it. -->
<script lang="ts">
  import type { FoundWay } from "@numberhall/rules/target";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import type { InRound } from "../game.ts";
  import Names from "./Names.svelte";
  import { mayName } from "./standings.ts";
  import { scoreOf, wayText } from "./wording.ts";

  const FACES = 4;

  let { room, round, ways }: InRound<"target"> & { ways: readonly FoundWay[] } = $props();
  const target = $derived(round.target ?? 0);
</script>

<ul class="bare" aria-label={t("page.target.ways")}>
  {#each ways as way (wayText(way))}
    {const isShortest = $derived(way.value === target && way.steps.length === round.best?.length)}
    <li class="row apart pop">
      <span>
        <b class="block" dir="ltr">{wayText(way)}</b>
        <span class={["tag", { isShortest }]}>
          {isShortest ? t("page.target.shortest") : scoreOf(target, way)}
        </span>
      </span>
      <Names
        players={way.playerIds
          .filter((id) => mayName(round, id))
          .slice(0, FACES)
          .map((id) => playerIn(room, id))}
        count={way.count}
        mostNamed={0}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-flow: var(--ways-flow, column);
    justify-content: center;
    gap: 0.35em;
  }
  li {
    gap: 0.1em 0.7em;
    padding: 0.3em 0.6em;
    border-radius: 0.8em;
    background: var(--sunken);
    line-height: 1.2;
    text-align: start;
  }
  b {
    width: fit-content;
  }
  .isShortest {
    background: var(--sun);
  }
</style>
