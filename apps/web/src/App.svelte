<script lang="ts">
  import { untrack } from "svelte";
  import Notices from "./app/Notices.svelte";
  import { preferences } from "./app/preferences.svelte.ts";
  import { router } from "./app/router.svelte.ts";
  import { session } from "./app/session.svelte.ts";
  import HomeScreen from "./screens/home/HomeScreen.svelte";
  import RoomScreen from "./screens/room/RoomScreen.svelte";
  import Button from "./ui/Button.svelte";
  import Lazy from "./ui/Lazy.svelte";
  import Page from "./ui/Page.svelte";
  import Problem from "./ui/Problem.svelte";

  const route = $derived(router.route);

  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  // Going elsewhere keeps the seat, as closing the tab would.
  $effect.pre(() => {
    const code = "code" in route ? route.code : null;
    untrack(() => {
      if (session.room?.code !== code) session.client.dismissRoom();
    });
  });
</script>

{#key router.path}
  {#if route.screen === "home"}
    <HomeScreen />
  {:else if route.screen === "room"}
    <RoomScreen code={route.code} />
  {:else if route.screen === "big-screen"}
    <Lazy load={() => import("./screens/big-screen/BigScreen.svelte")} props={{ code: route.code }} />
  {:else if route.screen === "leaderboard"}
    <Lazy load={() => import("./screens/boards/BoardsScreen.svelte")} props={{}} />
  {:else if route.screen === "me"}
    <Lazy load={() => import("./screens/player/PlayerScreen.svelte")} props={{}} />
  {:else if route.screen === "replay"}
    <Lazy load={() => import("./screens/replay/ReplayScreen.svelte")} props={{ id: route.id }} />
  {:else if route.screen === "how-to-play"}
    <Lazy load={() => import("./screens/how-to-play/HowToPlayScreen.svelte")} props={{ game: route.game }} />
  {:else}
    <Page title="Not found">
      <Problem title="There is nothing at this address">
        <Button href="./" tone="sun">Go home</Button>
      </Problem>
    </Page>
  {/if}
{/key}
<Notices />
