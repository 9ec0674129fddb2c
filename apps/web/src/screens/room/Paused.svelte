<!-- @component Says who has paused: in place of the round if that is covered, and otherwise in a line beside it. -->
<script lang="ts">
  import type { Pause, Room } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import { hostNameIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Count from "./Count.svelte";
  import { isCovered, maySteer, togglePause } from "./flow.ts";
  import SkipButton from "./SkipButton.svelte";

  const TICK_MS = 100;

  let {
    room,
    pause,
    onScreen = false,
  }: { room: Room; pause: Pause; /** The host's bar has the buttons. */ onScreen?: boolean } = $props();

  // The page's usual clock stands still in a pause, and the pause's own times must not.
  let now = $derived(room.now);
  $effect(() => {
    const offset = room.now - performance.now();
    const timer = setInterval(() => (now = offset + performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  const seconds = $derived(pause.endsAt && Math.max(1, Math.ceil((pause.endsAt - now) / 1000)));
  const isOpen = $derived(now >= (pause.opensAt ?? Infinity));
  const mayResume = $derived(!onScreen && (maySteer(room) || isOpen));
  const title = $derived(
    pause.name ? t("page.flow.pausedBy", { name: nameText(pause.name) }) : t("error.round.paused"),
  );
  const advice = $derived(
    isOpen && !maySteer(room)
      ? t("page.flow.anyoneResumes")
      : !mayResume && t("page.flow.waitToResume", { host: hostNameIn(room) }),
  );
</script>

{#if !isCovered(room)}
  <div class="callout row centred pop">
    {#if seconds}
      <b class="inline">{t("page.round.getReady")} <Count {seconds} /></b>
    {:else}<b><Icon name="pause" /> {title}</b>{/if}
    {#if mayResume && !seconds}<Button size="small" tone="sun" icon="play" onclick={() => togglePause(room)}>
        {t("page.flow.resume")}
      </Button>{/if}
  </div>
{:else}
  <section class={["stack centred", { onScreen }]}>
    {#if seconds}
      <Headline>{t("page.round.getReady")}</Headline>
      <div class="sign"><Count {seconds} /></div>
    {:else}
      <Headline>{title}</Headline>
      <div class="sign pop"><Tile tone="sky" tilt={-5}><Icon name="pause" /></Tile></div>
      {#if advice}<div class="advice"><Waiting>{advice}</Waiting></div>{/if}
      {#if mayResume}
        <Button size="large" tone="sun" icon="play" onclick={() => togglePause(room)}>
          {t("page.flow.resume")}
        </Button>
        <SkipButton {room} />
      {/if}
    {/if}
  </section>
{/if}
<Spoken text={seconds ? t("page.round.getReady") : sentences(title, advice)} />

<style>
  .callout {
    padding: 0.3em 0.8em;
  }
  section {
    width: min(100%, 24rem);
    margin: 5vh auto 0;
  }
  .sign {
    margin-block: 0.1em 0.2em;
    font-size: min(6rem, 30vw);
    line-height: 1;
  }
  .onScreen {
    align-content: safe center;
    width: 100%;
    margin: 0;
  }
  .onScreen :global(h1) {
    font-size: min(3.4rem, 9vw);
  }
  .onScreen .sign {
    font-size: min(8rem, 30vw);
  }
  .onScreen .advice {
    font-size: min(1.6rem, 6vw);
  }
</style>
