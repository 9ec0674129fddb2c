<!-- @component What a host can do at any time: end the round, set who may join, and manage the people. It goes in a Dialog. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import Switch from "../../ui/Switch.svelte";
  import AddBot from "../../components/AddBot.svelte";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setOptions } from "../../components/configure.ts";
  import MemberList from "./MemberList.svelte";

  let { room, onended }: { room: Room; onended?: () => void } = $props();
  const { code, options, round, phase, match } = $derived(room);
  const running = $derived(phase === "playing" || phase === "countdown" ? round : null);

  async function end(request: Promise<{ ok: boolean }>): Promise<void> {
    const then = onended;
    if ((await request).ok) then?.();
  }

  async function unclock(number: number): Promise<void> {
    if ((await session.ask("round:unclock", { code, round: number })).ok) toast(t("page.host.clockIsOff"));
  }
</script>

{#if running}
  <ConfirmButton
    tone="coral"
    icon="flag"
    warning={sentences(t("page.host.endRoundWarning"), partsOf(room.game, "play").endWarning?.(room))}
    sure={t("page.host.endRoundSure")}
    onconfirm={() => end(session.ask("round:end", { code, round: running.number }))}
  >
    {t("page.host.endRound")}
  </ConfirmButton>
  <Button icon="clock" onclick={() => unclock(running.number)}>{t("page.host.clockOff")}</Button>
{:else if match.round > 0 && !match.over}
  <ConfirmButton
    tone="coral"
    icon="flag"
    warning={t("page.host.endMatchWarning", { left: match.rounds - match.round })}
    sure={t("page.host.endMatchSure")}
    onconfirm={() => end(session.ask("room:end-match", { code }))}
  >
    {t("page.host.endMatch")}
  </ConfirmButton>
{/if}
{#if router.route.screen !== "big-screen"}<BigScreenLink {code} />{/if}
{#if room.screenCount && room.you.may.includes("remove")}
  <ConfirmButton
    icon="screen"
    warning={t("page.host.closeScreensWarning")}
    sure={t("page.host.closeScreensSure")}
    onconfirm={() => session.ask("room:close-screens", { code })}
  >
    {t("page.host.closeScreens", { count: room.screenCount })}
  </ConfirmButton>
{/if}

<div>
  <Switch
    label={t("page.host.lock")}
    checked={options.locked}
    onchange={(locked) => setOptions({ locked })}
  />
  {#if options.locked}
    <Switch
      label={t("page.host.admitOne")}
      checked={options.admitOne ?? false}
      onchange={(admitOne) => setOptions({ admitOne })}
    />
  {/if}
  <Switch
    label={t("page.host.lateJoin")}
    checked={options.lateJoin}
    onchange={(lateJoin) => setOptions({ lateJoin })}
  />
  <ConfirmSwitch
    warning={room.playerCount + room.spectatorCount > 1 ? t("page.host.generatedNamesWarning") : undefined}
    sure={t("page.host.generatedNamesSure")}
    label={t("page.host.generatedNames")}
    checked={options.names === "generated"}
    onchange={(on) => setOptions({ names: on ? "generated" : "typed" })}
  />
  <Switch
    label={t("page.host.unlisted")}
    note={running && running.listed !== options.listed
      ? t("page.host.listedLater", { listed: running.listed })
      : undefined}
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
