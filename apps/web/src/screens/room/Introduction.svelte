<!-- @component A kind of round that is new to the room: its line, its example, and who is ready for it. -->
<script lang="ts">
  import type { Introduction, Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import Example from "../../games/Example.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import SkipButton from "./SkipButton.svelte";

  /** Nobody should feel hurried while they read, so the time is shown only as it runs out. */
  const WARNING_SECONDS = 13;
  const NAMED = 12;

  interface Props {
    room: Room;
    introduction: Introduction;
    heading: string;
    onScreen: boolean;
  }

  let { room, introduction, heading, onScreen }: Props = $props();
  const { code, round, match, you } = $derived(room);
  const { ready, waiting, readyIds, waitingIds } = $derived(introduction);
  const line = $derived(match.introMessage && t(match.introMessage));
  const players = $derived(room.players.filter(({ id }) => readyIds.includes(id) || waitingIds.includes(id)));
  const seconds = $derived(secondsUntil(round?.endsAt ?? Infinity) ?? Infinity);
  const count = $derived(t("page.flow.readyCount", { ready, count: ready + waiting }));
</script>

<section class={["introduction centred", { onScreen }]}>
  <header class="stack tighter">
    <Headline>{heading} <span class="tag">{t("page.flow.new")}</span></Headline>
    {#if line}<p class="line">{line} <ReadAloud text={!onScreen && line} /></p>{/if}
  </header>
  <div class="example"><Example {room} /></div>
  <div class="stack tight readiness">
    {#if onScreen}
      <p class="call">{t("page.flow.tapReady")}</p>
    {:else if you.awaited && round}
      <Button
        tone="sun"
        size="large"
        icon="check"
        onclick={() => session.ask("round:ready", { code, round: round.number })}
      >
        {t("page.flow.ready")}
      </Button>
    {:else}
      <Waiting>{t("page.flow.waitForReady")}</Waiting>
    {/if}
    <ul class={["bare row centred", { many: players.length > NAMED }]} aria-label={t("page.players.label")}>
      {#each players as player (player.id)}
        {const isReady = $derived(readyIds.includes(player.id))}
        <li class={{ isReady }}>
          <span class="face">
            <Avatar {player} />
            {#if isReady}<span class="tick middle pop" role="img" aria-label={t("page.flow.isReady")}>
                <Icon name="check" />
              </span>{/if}
          </span>
          <bdi translate="no" class={players.length > NAMED ? "visually-hidden" : "name"}>
            {shownName(player)}
          </bdi>
        </li>
      {/each}
    </ul>
    <p class="muted">
      {seconds <= WARNING_SECONDS && !room.pause
        ? t("page.match.nextIn", { round: match.round, seconds })
        : count}
    </p>
    {#if !onScreen}<div><SkipButton {room} size="small" /></div>{/if}
  </div>
  <Spoken text={sentences(heading, line)} sound="turn" />
  <Spoken text={!onScreen && !you.awaited ? t("page.flow.waitForReady") : null} />
</section>

<style>
  .introduction {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    width: min(100%, 30rem);
    margin-inline: auto;
  }
  .tag {
    background: var(--coral);
    font-size: 0.55em;
    vertical-align: middle;
    rotate: -4deg;
  }
  .line,
  .call {
    font-size: min(1.15rem, 8vw);
    font-weight: 600;
    line-height: 1.2;
    text-wrap: balance;
  }
  ul {
    align-items: start;
    gap: 0.4em 0.6em;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 0.15em;
  }
  .face {
    position: relative;
    font-size: 1.4em;
    line-height: 1;
  }
  .many .face {
    font-size: 0.85em;
  }
  li:not(.isReady) .face {
    filter: grayscale(1);
    opacity: 0.55;
  }
  .isReady .face {
    animation: jump 0.45s var(--spring);
  }
  .tick {
    position: absolute;
    inset-block-end: -0.15em;
    inset-inline-end: -0.4em;
    padding: 0.15em;
    border: var(--border);
    border-radius: 50%;
    background: var(--mint);
    color: var(--ink);
    font-size: 0.5em;
  }
  .name {
    max-width: 7em;
    font-size: 0.85em;
    font-weight: 500;
    line-height: 1.1;
  }
  @keyframes jump {
    40% {
      translate: 0 -0.5em;
    }
  }
  @media (min-width: 56rem) and (orientation: landscape) {
    .onScreen {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      align-content: center;
      align-items: center;
      gap: 1.2rem 2rem;
      width: 100%;
    }
    .onScreen header {
      grid-column: 1 / -1;
    }
    .onScreen :global(h1) {
      font-size: 2.4rem;
    }
    .onScreen :is(.line, .call) {
      font-size: 1.7rem;
    }
    .onScreen :is(.example, .readiness) {
      font-size: 1.35rem;
    }
    .onScreen .readiness {
      gap: 1rem;
    }
    .onScreen ul:not(.many) .face {
      font-size: 1.55em;
    }
  }
</style>
