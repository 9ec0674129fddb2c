<script lang="ts">
  import { DAILY_ID } from "@numberhall/rules";
  import { Query, Submission } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import { PARTY } from "../../games/party.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import { createParty, enterAsKnown, followCode, playDaily, type Entry } from "./entrances.ts";

  interface Entrance {
    title: string;
    action: string;
    enter: (name: string) => Promise<Entry>;
  }

  const id = $props.id();
  let typed = $state("");
  const form = new Submission(() => followCode(typed));
  let creatingGroup = $state(false);
  let askingName = $state(false);
  /** The way into a room that was tapped last. */
  let entrance = $state.raw<Entrance>();
  let browsing = $state<"together" | "alone">();
  let lastRoom = $state<string | null>(null);

  const remembered = $derived(session.device.player?.room);
  const groups = new Query((client) => client.request("group:list", {}));
  const daily = new Query((client) => client.request("challenge:get", { id: DAILY_ID }));
  const status = $derived(daily.answer?.ok ? daily.answer.challenge : null);
  const dailyNote = $derived.by(() => {
    if (status?.unfinished)
      return t("page.home.daily.unfinished", {
        round: status.unfinished.played + 1,
        rounds: status.rounds.length,
      });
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

<!-- The Daily may have been played, or a group's room opened, while this tab was hidden. -->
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
      <span class="words"><b>{t("page.daily.title")}</b> <small>{dailyNote}</small></span>
      {#if status?.streak}
        <span class="streak" role="img" aria-label={t("page.daily.streak", { streak: status.streak })}>
          <Icon name="flame" />{status.streak}
        </span>
      {/if}
      <Icon name="right" />
    </Button>
    <form class="card" onsubmit={form.submit}>
      <label for={id}>{t("page.home.gotCode")}</label>
      <input
        {id}
        class="field"
        dir="ltr"
        bind:value={typed}
        placeholder={t("page.home.codePlaceholder")}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck="false"
        aria-describedby="{id}-problem"
      />
      <Button type="submit" tone="sun" size="large">{t("page.join.action")}</Button>
      {#if form.problem}<p id="{id}-problem" class="problem" role="alert">{form.problem}</p>{/if}
    </form>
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
    <div class="ways">
      <Button icon="tiles" aria-haspopup="dialog" onclick={() => (browsing = "together")}>
        {t("page.home.games")}
      </Button>
      <Button icon="person" aria-haspopup="dialog" onclick={() => (browsing = "alone")}>
        {t("page.home.alone")}
      </Button>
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
{:else if browsing}
  <Lazy
    load={() => import("./GamesDialog.svelte")}
    props={{ alone: browsing === "alone", onclose: () => (browsing = undefined) }}
  />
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
    font-size: clamp(min(1.1rem, 10vw), 5.4vw, 2.1rem);
    font-weight: 700;
    text-align: center;
  }
  .ways {
    display: flex;
    gap: 0.6rem;
    flex-wrap: wrap;
  }
  .ways > :global(*) {
    flex: 1 1 auto;
  }
  .party {
    color: var(--link);
  }
  .words {
    display: grid;
    flex: 1;
    margin-block: -0.2em;
    line-height: 1.05;
    text-align: start;
  }
  .words small {
    font-size: min(0.85rem, 7vw);
    font-weight: 400;
    line-height: 1.25;
  }
  li {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
  }
  form {
    display: flex;
    gap: 0.5rem 0.6rem;
    flex-wrap: wrap;
  }
  label,
  .problem {
    width: 100%;
  }
  label {
    font-size: 1.2rem;
    font-weight: 600;
  }
  input {
    padding-inline: 0.3rem;
    font-size: min(1.75rem, 11vw);
    font-weight: 600;
    letter-spacing: 0.14em;
    text-align: center;
    text-transform: uppercase;
    flex: 99 1 8rem;
  }
  input::placeholder {
    font-weight: 400;
  }
  form > :global(button) {
    flex: 1 1 auto;
  }
  .streak {
    white-space: nowrap;
  }
  li :global(a) {
    flex-wrap: wrap;
  }
</style>
