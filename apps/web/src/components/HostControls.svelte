<!-- @component What a host can do at any time: the round, the door, safety and the people. Made for a Dialog. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { toast } from "../app/notices.svelte.ts";
  import { router } from "../app/router.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import Button from "../ui/Button.svelte";
  import Switch from "../ui/Switch.svelte";
  import AddBot from "./AddBot.svelte";
  import BigScreenLink from "./BigScreenLink.svelte";
  import { setOptions } from "./configure.ts";
  import MemberList from "./MemberList.svelte";

  let { room, onended }: { room: Room; onended?: () => void } = $props();
  const { code, options, round, phase } = $derived(room);

  async function end(number: number): Promise<void> {
    const then = onended;
    if ((await session.ask("round:end", { code, round: number })).ok) then?.();
  }

  async function unclock(number: number): Promise<void> {
    if ((await session.ask("round:unclock", { code, round: number })).ok)
      toast("The clock is off for this round.");
  }

  async function abandon(): Promise<void> {
    const then = onended;
    if ((await session.ask("room:lobby", { code })).ok) then?.();
  }
</script>

{#if round && (phase === "playing" || phase === "countdown")}
  <Button tone="coral" icon="flag" onclick={() => end(round.number)}>End the round</Button>
  <Button icon="clock" onclick={() => unclock(round.number)}>Switch the clock off</Button>
{:else if phase === "results" && !room.match.over}
  <Button tone="coral" icon="flag" onclick={abandon}>End the match</Button>
{/if}
{#if router.route.screen !== "big-screen"}<BigScreenLink {code} />{/if}

<div>
  <Switch label="Lock the room" checked={options.locked} onchange={(locked) => setOptions({ locked })} />
  <Switch
    label="Latecomers join a running race"
    checked={options.lateJoin}
    onchange={(lateJoin) => setOptions({ lateJoin })}
  />
  <Switch
    label="Generated names only"
    checked={options.names === "generated"}
    onchange={(on) => setOptions({ names: on ? "generated" : "typed" })}
  />
  <Switch
    label="Keep off the leaderboard"
    checked={!options.listed}
    onchange={(on) => setOptions({ listed: !on })}
  />
  <Switch
    label="Mute reactions"
    checked={!options.reactions}
    onchange={(on) => setOptions({ reactions: !on })}
  />
</div>

<AddBot {room} />
<MemberList {room} />
