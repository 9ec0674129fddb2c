<script lang="ts">
  import { DAILY_ID } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import { withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { IconName } from "../../ui/icons.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Tile from "../../ui/Tile.svelte";
  import CodeForm from "./CodeForm.svelte";
  import { createParty, enterNow, playDaily } from "./entrances.ts";
  import GroupLinks from "./GroupLinks.svelte";

  let dialog = $state<"alone" | "group">();
  let lastRoom = $state<string | null>(null);
  const close = (): void => (dialog = undefined);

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

{#snippet way(icon: IconName, title: string, note: string)}
  <span class="picture"><Tile tone="cream" tilt={-6}><Icon name={icon} /></Tile></span>
  <b>{title}</b>
  <small>{note}</small>
{/snippet}

<Page wide>
  <div class="stack welcome narrow">
    <div class="card spotlit stack">
      <h1>{t("page.home.pick")} <span>{t("page.home.party")}</span></h1>
      <CodeForm label={t("page.home.gotCode")} />
    </div>
    <div class="ways">
      <Button tone="coral" onclick={() => enterNow(createParty)}>
        {@render way("party", t("page.home.friends"), t("page.home.friendsNote"))}
      </Button>
      <Button tone="mint" aria-haspopup="dialog" onclick={() => (dialog = "alone")}>
        {@render way("person", t("page.home.alone"), t("page.home.aloneNote"))}
      </Button>
      <Button tone="grape" onclick={() => enterNow(playDaily)}>
        {@render way("calendar", t("page.daily.title"), dailyNote)}
        {#if status?.streak}
          <span class="streak" role="img" aria-label={t("page.daily.streak", { streak: status.streak })}>
            <Icon name="flame" />{status.streak}
          </span>
        {/if}
      </Button>
      <Button tone="sky" aria-haspopup="dialog" onclick={() => (dialog = "group")}>
        {@render way("school", t("page.home.group"), t("page.home.groupNote"))}
      </Button>
    </div>
    <!-- These arrive later, and so come after the four ways, which never move under a finger. -->
    {#if lastRoom}<Button href="r/{lastRoom}" icon="right">
        {t("page.home.back", { code: lastRoom })}
      </Button>{/if}
    <GroupLinks groups={groups.data?.groups ?? []} />
    <PlayingAs />
    <nav class="row centred" aria-label={t("page.home.more")}>
      {#if !session.isCalm}<Button tone="quiet" size="small" icon="trophy" href="leaderboard">
          {t("page.boards.title")}
        </Button>{/if}
      <Button tone="quiet" size="small" href="how-to-play">{t("page.howToPlay.title")}</Button>
      <Button tone="quiet" size="small" href="me">{t("page.player.title")}</Button>
    </nav>
  </div>
</Page>

{#if dialog === "alone"}
  <Dialog title={t("page.home.alone")} wide onclose={close}>
    <Lazy load={() => withParts(import("./SoloModes.svelte"), "play")} props={{}} />
  </Dialog>
{:else if dialog === "group"}
  <Dialog title={t("page.home.group")} onclose={close}>
    <Lazy load={() => import("./GroupWays.svelte")} props={{ groups: groups.data?.groups ?? [] }} />
  </Dialog>
{/if}

<style>
  .welcome {
    --gap: 0.75rem;
    --width: 34rem;
  }
  /* The heading stays short, so that the code box is in reach above a keyboard. */
  h1 {
    font-size: clamp(min(1.1rem, 10vw), 5.4vw, 2.1rem);
    font-weight: 700;
    text-align: center;
  }
  h1 span {
    color: var(--sun);
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8.5rem, 40%)), 1fr));
    gap: 0.75rem 0.6rem;
  }
  .ways > :global(button.button) {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0.15rem;
    padding: 0.7rem min(0.4rem, 2vw) 0.5rem;
    border-radius: var(--radius-large);
    background-image: repeating-conic-gradient(at 50% 2rem, #ffffff24 0 12deg, transparent 0 24deg);
  }
  .picture {
    display: flex;
    margin-bottom: 0.35rem;
    font-size: min(1.9rem, 8.5vw);
  }
  b {
    max-width: 100%;
    font-size: clamp(min(1.1rem, 8vw), 3.5vw, 1.4rem);
  }
  /* It has room for two lines, so nothing moves when the Daily's status arrives. */
  small {
    max-width: 100%;
    min-height: 2.3em;
    font-size: min(0.85rem, 7vw);
    font-weight: 400;
    text-wrap: balance;
  }
  .streak {
    position: absolute;
    inset-inline-end: 0.6rem;
    top: 0.5rem;
  }
  nav {
    gap: 0;
  }
</style>
