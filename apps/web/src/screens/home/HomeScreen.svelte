<script lang="ts">
  import { DAILY_ID } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import { PARTY } from "../../games/party.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import CodeForm from "./CodeForm.svelte";
  import { createParty, enterAsKnown, playDaily, type Entry } from "./entrances.ts";
  import GameTile from "./GameTile.svelte";

  interface Entrance {
    title: string;
    action: string;
    enter: (name: string) => Promise<Entry>;
  }

  let creatingGroup = $state(false);
  let askingName = $state(false);
  /** The way into a room that was tapped last. */
  let entrance = $state.raw<Entrance>();
  let lastRoom = $state<string | null>(null);

  const remembered = $derived(session.device.player?.room);
  const groups = new Query((client) => client.request("group:list", {}));
  const daily = new Query((client) => client.request("challenge:get", { id: DAILY_ID }));
  const status = $derived(daily.answer?.ok ? daily.answer.challenge : null);
  const dailyNote = $derived.by(() => {
    if (!status?.played.length) return t("page.home.daily.fresh");
    const { played, rounds, score } = status;
    return played.length < rounds.length
      ? t("page.home.daily.begun", { round: played.length + 1, rounds: rounds.length })
      : t("page.home.daily.done", { score });
  });

  async function enter(tapped: Entrance): Promise<void> {
    entrance = tapped;
    askingName = !(await enterAsKnown(tapped.enter));
  }

  // The way back is offered only while that room still exists.
  $effect(() => {
    const [{ client }, code] = [session, remembered];
    lastRoom = null;
    if (!code) return;
    void client.request("room:peek", { code }).then((answer) => {
      if (code !== remembered) return;
      if (answer.ok) lastRoom = code;
      else if (answer.error.code === "room_not_found") session.device.change({ room: undefined });
    });
  });
</script>

<!-- A phone that comes back to this tab tomorrow should offer tomorrow's Daily. -->
<svelte:document onvisibilitychange={() => document.hidden || [groups.reload(), daily.reload()]} />

<Page wide>
  <div class="stack welcome narrow">
    <h1>{t("page.home.pick")} <span class="party">{t("page.home.party")}</span></h1>
    <!-- The Daily's button never changes its height, so nothing moves when its status arrives. -->
    <Button
      tone="grape"
      icon="calendar"
      onclick={() => enter({ title: t("page.daily.title"), action: t("page.nav.play"), enter: playDaily })}
    >
      <span class="words"><b>{t("page.daily.title")}</b> <small class="truncated">{dailyNote}</small></span>
      {#if status?.streak}
        <span class="streak" role="img" aria-label={t("page.daily.streak", { streak: status.streak })}>
          <Icon name="flame" />{status.streak}
        </span>
      {/if}
      <Icon name="right" />
    </Button>
    <CodeForm />
    {#if lastRoom}<Button href="r/{lastRoom}" tone="mint" icon="right">
        {t("page.home.back", { code: lastRoom })}
      </Button>{/if}
    {#if groups.data?.groups.length}
      <ul class="bare row centred" aria-label={t("page.group.yours")}>
        {#each groups.data.groups as { id, name, kind, live } (id)}
          <li>
            <Button href="g/{id}" tone="sky" icon={kind === "class" ? "school" : "people"}>
              <bdi translate="no">{name}</bdi>
              {#if live}<span class="tag">{t("page.group.playingNow")}</span>{/if}
            </Button>
          </li>
        {/each}
      </ul>
    {/if}
    <Button
      tone={PARTY.tone}
      size="large"
      icon={PARTY.icon}
      onclick={() => enter({ title: t(PARTY.title), action: t("page.home.create"), enter: createParty })}
    >
      {t("page.party.start")}
    </Button>
    <small class="muted centred">{t("page.party.pitch")}</small>
    <div class="games">
      {#each GAME_LIST as game (game.name)}<GameTile {game} />{/each}
    </div>
    <PlayingAs />
  </div>
  <nav class="row centred" aria-label={t("page.home.more")}>
    <Button tone="quiet" icon="people" onclick={() => (creatingGroup = true)}>{t("page.group.new")}</Button>
    <Button tone="quiet" icon="trophy" href="leaderboard">{t("page.boards.title")}</Button>
    <Button tone="quiet" icon="help" href="how-to-play">{t("page.howToPlay.title")}</Button>
    <Button tone="quiet" icon="person" href="me">{t("page.player.title")}</Button>
  </nav>
</Page>

{#if askingName && entrance}
  <Dialog title={entrance.title} onclose={() => (askingName = false)}>
    <NameForm action={entrance.action} enter={entrance.enter} />
  </Dialog>
{:else if creatingGroup}
  <Dialog title={t("page.group.new")} onclose={() => (creatingGroup = false)}>
    <Lazy load={() => import("../group/NewGroup.svelte")} props={{}} />
  </Dialog>
{/if}

<style>
  .welcome {
    --gap: 0.75rem;
    --width: 30rem;
    margin-bottom: clamp(0.25rem, 2vw, 1.25rem);
  }
  /* The heading and the Daily together stay short, so that the room code is in reach above a keyboard. */
  h1 {
    margin-block: -0.6rem -0.35rem;
    font-size: clamp(1.1rem, 5.4vw, 2.1rem);
    font-weight: 700;
    text-align: center;
  }
  .games {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  .party {
    color: var(--link);
  }
  .words,
  .streak {
    white-space: nowrap;
  }
  .words {
    display: grid;
    flex: 1;
    margin-block: -0.4rem;
    line-height: 1.05;
    text-align: start;
  }
  .words small {
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.25;
  }
  li {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
  }
</style>
