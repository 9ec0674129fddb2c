<!-- @component One puzzle. What is read is at the top, and what is tapped is at the bottom. -->
<script lang="ts">
  import type { CluesRound } from "@numberhall/protocol";
  import { range } from "@numberhall/rules/clues";
  import { tick, untrack, type Snippet } from "svelte";
  import { announce } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { nameIn } from "../../components/players.ts";
  import PlayArea from "../../components/PlayArea.svelte";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Chooser from "./Chooser.svelte";
  import Hand from "./Hand.svelte";
  import Notepad from "./Notepad.svelte";
  import { Notes } from "./notes.svelte.ts";
  import Proposals from "./Proposals.svelte";

  let {
    room,
    round,
    table,
    bar,
  }: InRound<"clues"> & { bar: Snippet; table: NonNullable<CluesRound["table"]> } = $props();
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
    if (own !== undefined && !lead && others.some(({ proposal = own }) => proposal !== own))
      return t("page.clues.disagree");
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

<PlayArea label={t("page.clues.title")} keys={t("page.clues.keys")} {bar}>
  {#snippet reading()}
    <Hand {room} {round} />
    {#if !alone}<Proposals {room} {members} {own} onagree={propose} />{/if}
    <p class={["guide middle", { callout: lead, problem: guide === miss }]}>
      <span>{guide}</span>
      {#if lead}<Clock endsAt={lead.endsAt} compact />{/if}
    </p>
  {/snippet}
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
</PlayArea>
<Spoken text={news} sound="lock" />
<Spoken text={miss} sound="oops" />
<Spoken text={proposed.length > 0 ? guide : null} />
<TimeWarning endsAt={round.endsAt} />
{#if isChoosing}
  <Chooser
    {open}
    crossed={untried.filter((value) => !open.includes(value))}
    onchoose={propose}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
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
</style>
