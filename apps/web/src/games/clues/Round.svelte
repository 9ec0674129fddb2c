<script lang="ts">
  import { recall, remember } from "../../app/storage.ts";
  import { t } from "../../app/text.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import RoundResult from "../../components/RoundResult.svelte";
  import { countsAccuracy } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { RoundProps } from "../game.ts";
  import Answered from "./Answered.svelte";
  import Finale from "./Finale.svelte";
  import { finaleOf } from "./finale.ts";
  import Header from "./Header.svelte";
  import Marks from "./Marks.svelte";
  import Sign from "./Sign.svelte";
  import Solving from "./Solving.svelte";
  import Stage from "./Stage.svelte";
  import Tables from "./Tables.svelte";
  import { leadingTables, tableName } from "./tables.ts";

  let { room, round, bar, next, aside }: RoundProps<"clues"> = $props();
  const { table, standing, ending, tableCount, puzzles, puzzleCount } = $derived(round);
  const isAtWork = $derived(standing?.status === "solving");
  const latest = $derived(puzzles.at(-1));
  const finale = $derived(reveal.isOn ? finaleOf(room) : undefined);
  const marks = $derived(puzzles.flatMap(({ points }) => points ?? []));
  const solved = $derived(marks.filter(Boolean).length);
  const [winner] = $derived(leadingTables(round, room.policy.placesOnStage));
  const heading = $derived.by(() => {
    if (tableCount === 1) return t("page.clues.solved", { solved: round.solved });
    return winner
      ? t("page.bigScreen.wins", { contest: "round", name: tableName(winner, tableCount) })
      : t("page.bigScreen.nobodyWon", { contest: "round" });
  });

  // Pupils have to cross the room, so a new table's sign stays up until they say that they are there.
  const seat = $derived([room.code, room.you.id, table?.character].join(" "));
  let found = $state(recall("clues-table"));
  const isWalking = $derived(
    round.company === "pupils" &&
      tableCount > 1 &&
      table?.puzzle === 1 &&
      table.playerIds.length > 1 &&
      found !== seat,
  );
</script>

{#snippet status()}<Header {room} {round} />{/snippet}
{#snippet top()}{@render bar({ status })}{/snippet}

{#if isAtWork && table?.stage === "solving" && isWalking}
  <section class="stack tight narrow" style:--width="26rem">
    {@render bar({})}
    <Headline>{t("page.clues.findTable")}</Headline>
    <Sign {room} {round} />
    <Button tone="sun" size="large" icon="check" onclick={() => remember("clues-table", (found = seat))}>
      {t("page.clues.found")}
    </Button>
  </section>
{:else if isAtWork && table?.stage === "solving"}
  {#key table.commitment}<Solving {room} {round} {table} bar={top} />{/key}
{:else if isAtWork && latest}
  {#key latest.commitment}
    <div class="stack narrow" style:--width="28rem">
      {@render top()}
      <Answered {room} {round} puzzle={latest} />
    </div>
  {/key}
{:else if !ending}
  <div class="stack narrow">
    {@render bar({})}
    <Stage {room} {round}>
      <Waiting>{t("page.clues.working", { count: round.working })}</Waiting>
      {@render next()}
    </Stage>
    {@render aside()}
  </div>
{:else if finale}
  <div class="stack narrow" style:--width="26rem">
    <Finale {room} {round} puzzle={finale} />
    {@render aside()}
  </div>
{:else}
  <div class="columns">
    <RoundResult
      {room}
      leaders={[]}
      rows={[]}
      label={t("page.clues.tables")}
      accuracy={standing?.accuracy}
      isGood={tableCount === 1
        ? solved === puzzleCount
        : winner !== undefined && winner.number === table?.number}
      isStopped={ending === "stopped"}
      alone={heading}
    >
      {#snippet own()}<p class="marks row centred">
          <Marks {marks} count={puzzleCount} />
          {#if !countsAccuracy(room)}<b aria-hidden="true">
              {t("page.match.points", { points: standing?.points ?? 0 })}
            </b>{/if}
        </p>{/snippet}
      {@render next()}
    </RoundResult>
    <div class="stack">
      {#if tableCount > 1}<section class="card"><Tables {room} {round} /></section>{/if}
      {@render aside()}
    </div>
  </div>
{/if}

<style>
  .marks {
    font-size: min(1.5rem, 7vw);
  }
</style>
