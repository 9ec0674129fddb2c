<!-- @component What a host can do at any time: end the round, set who may join, and manage the people. It goes in a Dialog. -->
<script lang="ts">
  import type { FoundMember, Player, Room } from "@numberhall/protocol";
  import { teamIds, type TeamId } from "@numberhall/rules";
  import { nameText, shownName } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import AddBot from "../../components/AddBot.svelte";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setOptions } from "../../components/configure.ts";
  import RenameForm from "../../components/RenameForm.svelte";
  import { partsOf } from "../../games/registry.ts";
  import { teamIdOf, teamName } from "../../components/teams.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Switch from "../../ui/Switch.svelte";
  import EndMatchButton from "./EndMatchButton.svelte";
  import SkipButton from "./SkipButton.svelte";

  const SEARCH_FROM = 10;
  const TYPING_MS = 250;

  let { room, onended }: { room: Room; onended?: () => void } = $props();
  const { code, options, round, phase, you } = $derived(room);
  const running = $derived(phase === "playing" || phase === "countdown" ? round : null);

  async function end(request: Promise<{ ok: boolean }>): Promise<void> {
    const then = onended;
    if ((await request).ok) then?.();
  }

  async function unclock(number: number): Promise<void> {
    if ((await session.ask("round:unclock", { code, round: number })).ok) toast(t("page.host.clockIsOff"));
  }

  /** Someone whom the view does not list is known only from the search, so that has to follow. */
  async function moveToTeam(playerId: string, teamId: TeamId): Promise<void> {
    if (!(await session.ask("room:move-to-team", { code, playerId, teamId })).ok || !answer) return;
    answer = {
      ...answer,
      members: answer.members.map((each) => (each.id === playerId ? { ...each, teamId } : each)),
    };
  }

  let search = $state("");
  let openId = $state<string | null>(null);
  let answer = $state.raw<{ search: string; members: FoundMember[]; total: number } | null>(null);
  const everyone = $derived(room.playerCount + room.spectatorCount);
  const inView = $derived([...room.players, ...room.spectators]);
  const names = $derived(inView.map(shownName).join());
  const wanted = $derived(search.trim());
  const answered = $derived(answer?.search === wanted ? answer : null);
  // The server knows more people than the view does, but no generated name in this page's language.
  const matches: Player[] = $derived.by(() => {
    const known = (wanted && answered?.members) || [];
    const isShown = ({ name }: Player): boolean =>
      nameText(name).toLowerCase().includes(wanted.toLowerCase());
    return [...known, ...inView.filter((each) => isShown(each) && known.every(({ id }) => id !== each.id))];
  });
  // Removing someone who has left is what takes their name off the podium.
  const leavers = $derived(
    answered?.members.filter(
      ({ id, role }) => role === "left" && !inView.some((player) => player.id === id),
    ) ?? [],
  );
  const found = $derived([...matches, ...(wanted ? [] : leavers)].filter(({ id }) => id !== you.id));
  const unlisted = $derived((wanted ? (answered?.total ?? 0) : everyone) - matches.length);

  // Only the server knows everyone in a large room, and the names that people came with.
  $effect(() => {
    const asked = { code, search: wanted, names, everyone };
    const timer = setTimeout(async () => {
      const found = await session.client.request("room:members", { code: asked.code, search: asked.search });
      if (found.ok) answer = { ...found, search: asked.search };
    }, TYPING_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet option(name: "locked" | "admitOne" | "lateJoin", label: string)}
  <Switch {label} checked={options[name] ?? false} onchange={(on) => setOptions({ [name]: on })} />
{/snippet}

<SkipButton {room} onskipped={onended} />
{#if running && room.skips !== "round"}
  <ConfirmButton
    tone="coral"
    icon="flag"
    warning={sentences(t("page.host.endRoundWarning"), partsOf(room.game, "play").endWarning?.(room))}
    sure={t("page.host.endRoundSure")}
    onconfirm={() => end(session.ask("round:end", { code, round: running.number }))}
  >
    {t("page.host.endRound")}
  </ConfirmButton>
{/if}
{#if running}<Button icon="clock" onclick={() => unclock(running.number)}>
    {t("page.host.clockOff")}
  </Button>{/if}
<EndMatchButton {room} tone="coral" {onended} />
{#if router.route.screen !== "big-screen"}<BigScreenLink {code} />{/if}
{#if room.screenCount && you.may.includes("remove")}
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
  {@render option("locked", t("page.host.lock"))}
  {#if options.locked}{@render option("admitOne", t("page.host.admitOne"))}{/if}
  {@render option("lateJoin", t("page.host.lateJoin"))}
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

<!-- Everyone but the host. A tap on a name offers to rename them, make them host or remove them. -->
{#if everyone > 1 || found.length > 0 || search}
  <h3>{t("page.members.title")}</h3>
  {#if everyone > SEARCH_FROM || search}
    <input
      class="field"
      type="search"
      aria-label={t("page.members.find")}
      placeholder={t("page.members.find")}
      maxlength="40"
      bind:value={search}
    />
  {/if}
  <ul class="bare" aria-label={t("page.members.title")}>
    {#each found as player (player.id)}
      {const playerId = $derived(player.id)}
      {const open = $derived(openId === playerId)}
      {const joinedAs = $derived(answer?.members.find(({ id }) => id === playerId)?.joinedAs)}
      {const teamId = $derived(
        teamIdOf(room, playerId) ?? answer?.members.find(({ id }) => id === playerId)?.teamId,
      )}
      {const gone = $derived(leavers.some(({ id }) => id === playerId))}
      <li>
        <button
          class="bare inline apart"
          type="button"
          aria-expanded={open}
          onclick={() => (openId = open ? null : playerId)}
        >
          <span class="who">
            <PlayerName {player} />
            {#if joinedAs}<small class="muted">
                {t("page.members.joinedAs", { name: nameText(joinedAs) })}
              </small>{/if}
            {#if gone}<small class="muted">{t("page.members.left")}</small>{/if}
          </span>
          <Icon name={open ? "minus" : "sliders"} />
        </button>
        {#if open}
          <div class="stack">
            {#if !gone && playerId !== room.teacherId}<RenameForm
                {code}
                {player}
                label={t("page.members.newName")}
              />{/if}
            {#if teamId && room.teams}<Choice
                label={t("page.teams.title")}
                hideLabel
                options={teamIds(options.teams).map((id) => ({ value: id, label: teamName(id) }))}
                value={teamId}
                onchange={(to) => moveToTeam(playerId, to)}
              />{/if}
            <div class="row">
              {#if !player.level && !gone}
                <ConfirmButton
                  size="small"
                  icon="crown"
                  warning={t("page.members.makeHostWarning", {
                    name: shownName(player),
                    teacher: room.teacherId === you.id,
                  })}
                  sure={t("page.members.makeHostSure")}
                  onconfirm={() => session.ask("room:host", { code, playerId })}
                >
                  {t("page.members.makeHost")}
                </ConfirmButton>
              {/if}
              {#if player.level || you.may.includes("remove")}<ConfirmButton
                  size="small"
                  icon="close"
                  warning={sentences(
                    t("page.members.removeWarning", { name: shownName(player) }),
                    partsOf(room.game, "play").endWarning?.(room, playerId),
                  )}
                  sure={t("page.members.removeSure")}
                  onconfirm={() => session.ask("room:remove", { code, playerId })}
                >
                  {t("page.members.remove")}
                </ConfirmButton>{/if}
            </div>
          </div>
        {/if}
      </li>
    {:else}
      <li class="muted">{t("page.members.notFound")}</li>
    {/each}
  </ul>
  {#if unlisted > 0}<p class="muted">{t("page.members.unlisted", { count: unlisted })}</p>{/if}
{/if}

<style>
  li + li {
    margin-top: 0.3rem;
  }
  li {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  button {
    width: 100%;
    padding-block: 0.45rem;
    padding-inline: min(0.5rem, 2.5vw) min(0.75rem, 3.75vw);
    border-radius: inherit;
    font-size: min(1em, 8.5vw);
  }
  .who {
    display: grid;
    justify-items: start;
    min-width: 0;
    text-align: start;
    grid-template-columns: minmax(0, 1fr);
  }
  .stack {
    padding: 0.25rem min(0.6rem, 3vw) 0.9rem;
  }
</style>
