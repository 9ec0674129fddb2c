<!-- @component What a host can do at any time: end the round, set who may join, and manage the people. It goes in a Dialog. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Switch from "../../ui/Switch.svelte";
  import AddBot from "../../components/AddBot.svelte";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setOptions } from "../../components/configure.ts";
  import MemberList from "./MemberList.svelte";

  let { room, onended }: { room: Room; onended?: () => void } = $props();
  const { code, options, round, phase } = $derived(room);

  async function end(number: number): Promise<void> {
    const then = onended;
    if ((await session.ask("round:end", { code, round: number })).ok) then?.();
  }

  async function unclock(number: number): Promise<void> {
    if ((await session.ask("round:unclock", { code, round: number })).ok) toast(t("page.host.clockIsOff"));
  }

  async function abandon(): Promise<void> {
    const then = onended;
    if ((await session.ask("room:lobby", { code })).ok) then?.();
  }
</script>

{#if round && (phase === "playing" || phase === "countdown")}
  <Button tone="coral" icon="flag" onclick={() => end(round.number)}>{t("page.host.endRound")}</Button>
  <Button icon="clock" onclick={() => unclock(round.number)}>{t("page.host.clockOff")}</Button>
{:else if phase === "results" && !room.match.over}
  <Button tone="coral" icon="flag" onclick={abandon}>{t("page.host.endMatch")}</Button>
{/if}
{#if router.route.screen !== "big-screen"}<BigScreenLink {code} />{/if}

<div>
  <Switch
    label={t("page.host.lock")}
    checked={options.locked}
    onchange={(locked) => setOptions({ locked })}
  />
  <Switch
    label={t("page.host.lateJoin")}
    checked={options.lateJoin}
    onchange={(lateJoin) => setOptions({ lateJoin })}
  />
  <Switch
    label={t("page.host.generatedNames")}
    checked={options.names === "generated"}
    onchange={(on) => setOptions({ names: on ? "generated" : "typed" })}
  />
  <Switch
    label={t("page.host.unlisted")}
    checked={!options.listed}
    onchange={(on) => setOptions({ listed: !on })}
  />
  <Switch
    label={t("page.host.mute")}
    checked={!options.reactions}
    onchange={(on) => setOptions({ reactions: !on })}
  />
</div>

<AddBot {room} />
<MemberList {room} />
