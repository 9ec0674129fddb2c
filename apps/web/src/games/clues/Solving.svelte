<!-- @component One puzzle. What is read is at the top, and what is tapped is at the bottom. -->
<script lang="ts">
  import type { CluesRound } from "@numberhall/protocol";
  import { range } from "@numberhall/rules/clues";
  import { tick, untrack } from "svelte";
  import { announce } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { nameIn } from "../../components/players.ts";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Chooser from "./Chooser.svelte";
  import Hand from "./Hand.svelte";
  import Header from "./Header.svelte";
  import Notepad from "./Notepad.svelte";
  import { Notes } from "./notes.svelte.ts";
  import Proposals from "./Proposals.svelte";

  let { room, round, table }: InRound<"clues"> & { table: NonNullable<CluesRound["table"]> } = $props();
  const notes = untrack(() => new Notes(`${room.you.id} ${table.commitment}`));
  const { grid, clues, company } = $derived(round);
  const { members, wrong, lead } = $derived(table);
  const address = $derived({ code: room.code, round: round.number });
  const alone = $derived(members.length === 1);
  const own = $derived(members.find(({ playerId }) => playerId === room.you.id)?.proposal);
  const others = $derived(members.filter(({ playerId }) => playerId !== room.you.id));
  const proposed = $derived(members.flatMap(({ proposal }) => proposal ?? []));
  const untried = $derived(range(1, grid).filter((value) => !wrong.includes(value)));
  const open = $derived(untried.filter((value) => !notes.crossed.includes(value)));
  const only = $derived(open.length === 1 ? open[0] : undefined);
  const miss = $derived(wrong.length > 0 ? t("page.clues.wrong", { value: wrong.at(-1) ?? 0 }) : null);
  const news = $derived(
    sentences(
      ...others.map(
        ({ playerId, proposal: value }) =>
          value !== undefined && t("page.clues.proposes", { name: nameIn(room, playerId), value }),
      ),
    ),
  );
  const guide = $derived.by(() => {
    const names = others.flatMap(({ playerId, holds, proposal }) =>
      holds > 0 && proposal !== own ? nameIn(room, playerId) : [],
    );
    const goesAhead = lead && t("page.clues.lead", { value: lead.value });
    if (own !== undefined && (!lead || lead.value === own))
      return sentences(names.length > 0 && t("page.clues.waitingFor", { names }), goesAhead);
    if (proposed.length > 0) return sentences(goesAhead, t("page.clues.tapToAgree"));
    return miss ?? t("page.clues.guide", { alone });
  });
  let isChoosing = $state(false);
  let tools = $state<HTMLElement>();

  /** Each request removes the button that sent it, and a keyboard must not lose its place. */
  async function keepingFocus(request: Promise<unknown>): Promise<void> {
    await request;
    await tick();
    if (document.activeElement === document.body)
      tools?.querySelector<HTMLElement>("button:last-child")?.focus({ preventScroll: true });
  }

  function propose(value: number): Promise<void> {
    isChoosing = false;
    return keepingFocus(session.ask("round:move", { ...address, value }));
  }

  function act(action: "retract" | "show"): Promise<void> {
    return keepingFocus(session.ask("round:act", { ...address, action }));
  }

  function undo(): void {
    notes.undo();
    announce(t("page.clues.left", { count: open.length }));
  }
</script>

<section class="card solving narrow" aria-label={t("page.clues.title")}>
  <div class="reading">
    <Header {room} {round} />
    <Hand {room} {round} />
    {#if !alone}<Proposals {room} {members} {own} onagree={propose} />{/if}
    <p class={["guide middle", { callout: lead, problem: guide === miss }]}>
      <span>{guide}</span>
      {#if lead}<Clock endsAt={lead.endsAt} compact />{/if}
    </p>
  </div>
  <div class="tapping">
    <Notepad {grid} {notes} {wrong} {proposed} />
    <div class="tools" bind:this={tools}>
      <Button icon="undo" aria-label={t("page.target.undo")} onclick={undo} />
      {#if company !== "pupils" && !alone && clues.some(({ shown }) => !shown)}
        <Button size="small" tone="sky" onclick={() => act("show")}>{t("page.clues.show")}</Button>
      {/if}
      {#if own !== undefined}
        <Button size="small" onclick={() => act("retract")}>{t("page.clues.retract", { value: own })}</Button>
      {:else}
        <Button size="small" tone="sun" onclick={() => (only ? propose(only) : (isChoosing = true))}>
          {only ? t("page.clues.itIs", { value: only }) : t("page.clues.choose")}
        </Button>
      {/if}
    </div>
  </div>
  <Spoken text={news} sound="lock" />
  <Spoken text={miss} sound="oops" />
  <Spoken text={proposed.length > 0 ? guide : null} />
  <TimeWarning endsAt={round.endsAt} />
</section>
<p class="keys muted centred">{t("page.clues.keys")}</p>
{#if isChoosing}
  <Chooser
    {open}
    crossed={untried.filter((value) => !open.includes(value))}
    onchoose={propose}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
  .solving,
  .reading,
  .tapping {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
  }
  /* The clues take up the slack, so that the grid stays under the finger when another arrives. */
  .solving {
    --width: 26rem;
    min-height: min(var(--screen-height) - 5.75rem, 42rem);
    padding: 0.4rem min(0.5rem, 2vw) 0.7rem;
  }
  .reading {
    flex: 1 0 auto;
  }
  .guide {
    gap: 0.5em;
    min-height: 2.75em;
    padding: 0.05em 0.5em;
    font-size: min(0.95rem, 4.2vw);
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
  }
  .tools {
    display: flex;
    gap: min(0.45rem, 2vw);
    padding: 0.15rem 0.1rem 0;
  }
  .tools > :global(button.small) {
    flex: 1 1 0;
    font-size: min(1rem, 4.4vw);
  }
  .keys {
    display: none;
    font-size: 0.9rem;
  }
  @media (hover: hover) and (min-width: 40rem) {
    .keys {
      display: block;
    }
  }
  @media (min-width: 36rem) and (max-height: 50rem) and (orientation: landscape) {
    .solving {
      --width: 50rem;
      flex-direction: row;
      gap: 1rem;
      min-height: 0;
    }
    .reading,
    .tapping {
      flex: 1 1 0;
      min-width: 0;
    }
  }
</style>
