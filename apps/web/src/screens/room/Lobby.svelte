<script lang="ts">
  import { shownName, type Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import Emblem from "../../games/Emblem.svelte";
  import { GAMES } from "../../games/registry.ts";
  import BigScreenLink from "../../room/BigScreenLink.svelte";
  import Invite from "../../room/Invite.svelte";
  import SettingsEditor from "../../room/SettingsEditor.svelte";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Crowd from "./Crowd.svelte";
  import RuleTags from "./RuleTags.svelte";

  let { room, showRules }: { room: Room; showRules: () => void } = $props();
  const game = $derived(GAMES[room.game]);
</script>

<div class="columns">
  {#if room.hostId === room.you.id}
    <div class="stack">
      <section class="card stack">
        <Headline>Bring everyone in</Headline>
        <Invite code={room.code} />
      </section>
      <Button
        tone="sun"
        size="large"
        icon="play"
        onclick={() => session.ask("round:start", { code: room.code })}
      >
        Start
      </Button>
      <Crowd {room} />
    </div>
    <div class="stack">
      <section class="card stack" aria-label="Settings"><SettingsEditor {room} /></section>
      <BigScreenLink code={room.code} />
    </div>
  {:else}
    <div class="stack">
      <section class="card stack centred">
        <Headline>You're in, <bdi>{shownName(room.you)}</bdi>!</Headline>
        <div class="emblem pop"><Emblem {game} /></div>
        <h2>{game.title}</h2>
        <RuleTags {room} />
        <Waiting>Waiting for <bdi>{room.hostName}</bdi> to start</Waiting>
        <Button icon="help" onclick={showRules}>How to play</Button>
      </section>
      <Crowd {room} />
    </div>
    <section class="card" aria-label="Invite"><Invite code={room.code} /></section>
  {/if}
</div>

<style>
  .emblem {
    font-size: 2.5rem;
    line-height: 1;
  }
</style>
