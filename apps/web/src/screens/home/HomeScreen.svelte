<script lang="ts">
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import { GAME_LIST } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import CodeForm from "./CodeForm.svelte";
  import DailyCard from "./DailyCard.svelte";
  import GameTile from "./GameTile.svelte";
  import GroupList from "./GroupList.svelte";
  import PartyCard from "./PartyCard.svelte";

  let founding = $state(false);
  let lastRoom = $state<string | null>(null);

  const remembered = $derived(session.device.player?.room);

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

<Page wide>
  <div class="stack welcome">
    <h1>{t("page.home.pick")} <span>{t("page.home.party")}</span></h1>
    <DailyCard />
    <CodeForm />
    {#if lastRoom}<Button href="r/{lastRoom}" tone="mint" icon="right">
        {t("page.home.back", { code: lastRoom })}
      </Button>{/if}
    <GroupList />
    <PartyCard />
    <div class="games">
      {#each GAME_LIST as game (game.name)}<GameTile {game} />{/each}
    </div>
    <PlayingAs />
  </div>
  <nav class="row centred" aria-label={t("page.home.more")}>
    <Button tone="quiet" icon="people" onclick={() => (founding = true)}>{t("page.group.new")}</Button>
    <Button tone="quiet" icon="trophy" href="leaderboard">{t("page.boards.title")}</Button>
    <Button tone="quiet" icon="help" href="how-to-play">{t("page.howToPlay.title")}</Button>
    <Button tone="quiet" icon="person" href="me">{t("page.player.title")}</Button>
  </nav>
</Page>

{#if founding}
  <Dialog title={t("page.group.new")} onclose={() => (founding = false)}>
    <Lazy load={() => import("../group/NewGroup.svelte")} props={{}} />
  </Dialog>
{/if}

<style>
  .welcome {
    --gap: 0.75rem;
    width: min(100%, 30rem);
    margin: 0 auto clamp(0.25rem, 2vw, 1.25rem);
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
  span {
    color: var(--link);
  }
</style>
