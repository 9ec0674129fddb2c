<script lang="ts">
  import { untrack } from "svelte";
  import { notices } from "./app/notices.svelte.ts";
  import { preferences } from "./app/preferences.svelte.ts";
  import { router } from "./app/router.svelte.ts";
  import { session } from "./app/session.svelte.ts";
  import { refusalText, t } from "./app/text.ts";
  import { showToGame, withParts } from "./games/registry.ts";
  import HomeScreen from "./screens/home/HomeScreen.svelte";
  import RoomScreen from "./screens/room/RoomScreen.svelte";
  import Lazy from "./ui/Lazy.svelte";
  import Page from "./ui/Page.svelte";

  const route = $derived(router.route);

  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  $effect(() => session.client.on("room", showToGame));

  // Going elsewhere keeps the seat, as closing the tab would.
  $effect.pre(() => {
    const code = "code" in route ? route.code : null;
    untrack(() => {
      if (session.room?.code === code) return;
      session.markAway();
      session.client.dismissRoom();
    });
  });

  let container = $state<HTMLElement>();
  const lost = $derived(session.status === "reconnecting");
  const late = $derived(
    notices.loadingLate ? "page.loading.late" : session.waiting && "page.connection.waiting",
  );
  /** It promises only what the server will keep. */
  const stake = $derived.by(() => {
    const { room } = session;
    if (!room || (room.public && room.phase === "lobby")) return "none";
    return room.phase !== "results" && room.you.inRound ? "round" : "seat";
  });

  // A notice shows above an open dialog only if it enters the browser's top layer after the dialog did.
  $effect(() => {
    if (!container || !("showPopover" in container) || !(notices.toast || lost || late)) return;
    const raised = container;
    raised.popover = "manual";
    raised.showPopover();
    return () => raised.removeAttribute("popover");
  });

  /** The page and its dialogs begin below the banner, so that it hides nothing. */
  function takeRoom(banner: HTMLElement): void {
    const { style } = document.documentElement;
    new ResizeObserver(() => style.setProperty("--banner-height", `${banner.offsetHeight}px`)).observe(
      banner,
    );
  }
</script>

<!-- A group stays on the screen, and watched, while its parts take turns. -->
{#key route.screen === "group" ? route.id : router.path}
  {#if route.screen === "home"}
    <HomeScreen />
  {:else if route.screen === "room"}
    <RoomScreen code={route.code} />
  {:else if route.screen === "big-screen"}
    <Lazy
      load={() => withParts(import("./screens/big-screen/BigScreen.svelte"), "play", "bigScreen")}
      props={{ code: route.code }}
    />
  {:else if route.screen === "leaderboard"}
    <Page title={t("page.boards.title")} wide>
      <Lazy load={() => withParts(import("./screens/boards/Leaderboard.svelte"), "records")} props={{}} />
    </Page>
  {:else if route.screen === "daily"}
    <Lazy load={() => withParts(import("./screens/daily/DailyScreen.svelte"), "play")} props={{}} />
  {:else if route.screen === "me"}
    <Lazy load={() => withParts(import("./screens/player/PlayerScreen.svelte"), "records")} props={{}} />
  {:else if route.screen === "group"}
    <Lazy load={() => import("./screens/group/GroupScreen.svelte")} props={{ id: route.id }} />
  {:else if route.screen === "join-group"}
    <Lazy load={() => import("./screens/group/JoinGroup.svelte")} props={{ code: route.code }} />
  {:else if route.screen === "card"}
    <Lazy load={() => import("./screens/group/CardScreen.svelte")} props={{}} />
  {:else if route.screen === "practice"}
    <Lazy load={() => import("./screens/practice/PracticeScreen.svelte")} props={{}} />
  {:else if route.screen === "questions"}
    <Lazy load={() => import("./screens/questions/QuestionsScreen.svelte")} props={{}} />
  {:else if route.screen === "lesson"}
    <Lazy load={() => import("./screens/lessons/SharedLessonScreen.svelte")} props={{}} />
  {:else if route.screen === "admin"}
    <Lazy load={() => import("./screens/admin/AdminScreen.svelte")} props={{}} />
  {:else if route.screen === "replay"}
    <Lazy
      load={() => withParts(import("./screens/replay/ReplayScreen.svelte"), "review")}
      props={{ id: route.id }}
    />
  {:else if route.screen === "how-to-play"}
    <Lazy
      load={() => withParts(import("./screens/how-to-play/HowToPlayScreen.svelte"), "play")}
      props={{ game: route.game }}
    />
  {:else}
    <Lazy load={() => import("./screens/not-found/NotFoundScreen.svelte")} props={{}} />
  {/if}
{/key}

<div class="notices" bind:this={container}>
  <div role="status" aria-label={t("page.connection.label")} {@attach takeRoom}>
    {#if lost}
      <p class="lost callout">
        {session.refusal ? refusalText(session.refusal) : t("page.connection.lost", { stake })}
        {#if session.refusal}{t("page.connection.waiting")}{/if}
      </p>
    {:else if late}
      <p class="pop callout">{t(late)}</p>
    {/if}
  </div>
  <div role="alert">
    {#key notices.toast}
      {#if notices.toast}<p class="pop callout">{notices.toast.text}</p>{/if}
    {/key}
  </div>
</div>

<div class="visually-hidden" role="log" aria-label={t("page.announcements")}>
  {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .notices {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
    width: auto;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .notices p {
    width: fit-content;
    max-width: min(30rem, 93%);
    margin: 0.5rem auto 0;
    padding: 0.55rem 1rem;
    box-shadow: var(--lip);
    font-weight: 500;
    text-align: center;
  }
  .notices [role="status"] p {
    width: auto;
    max-width: none;
    margin: 0;
    padding: 0.2em 0.5em;
    border-width: 0 0 0.125rem;
    border-radius: 0;
    box-shadow: none;
    font-size: min(0.95rem, 6vw);
    line-height: 1.15;
  }
  .lost {
    background: var(--coral);
  }
</style>
