<script lang="ts">
  import type { Card } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { LiveGroup } from "../../components/live-group.svelte.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import SignOut from "../../components/SignOut.svelte";
  import { withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Tile from "../../ui/Tile.svelte";
  import CardSheet from "./class/CardSheet.svelte";
  import OtherClasses from "./class/OtherClasses.svelte";
  import Members from "./Members.svelte";
  import Overview from "./Overview.svelte";
  import OwnerLink from "./OwnerLink.svelte";
  import Season from "./Season.svelte";

  let { id }: { id: string } = $props();
  const live = new LiveGroup(() => id);
  /** New cards, which exist only here until they are printed. */
  let cards = $state.raw<Card[]>([]);
  const isClass = $derived(live.group?.kind === "class");
  const parts = $derived([
    "play",
    ...(live.group?.you.may.includes("track") ? ["progress"] : []),
    "boards",
    "season",
    "members",
  ]);
  const part = $derived(
    parts.find((each) => router.route.screen === "group" && each === router.route.part) ?? "play",
  );

  // The teacher may have corrected the name that is on the card.
  $effect(() => {
    const name = live.group?.you.name;
    if (name) untrack(() => session.hasCard && session.setName(name));
  });
</script>

<Page title={live.group?.name} wide>
  {#if live.group && cards.length > 0}
    <CardSheet {cards} className={live.group.name} onclose={() => (cards = [])} />
  {:else if live.group}
    {const group = $derived(live.group)}
    <header class="row apart">
      <h1 class="inline">
        <Tile tone="sky" tilt={-6}><Icon name={isClass ? "school" : "people"} /></Tile>
        <bdi translate="no">{group.name}</bdi>
      </h1>
      {#if session.hasCard}
        <span class="row">
          <PlayerName player={{ id: group.you.playerId, name: group.you.name }} /><SignOut />
        </span>
      {/if}
    </header>
    {#if session.hasCard}<OtherClasses {id} />{/if}
    <nav aria-label={t("page.group.parts")}>
      {#each parts as each (each)}
        <a
          href={each === "play" ? `g/${id}` : `g/${id}/${each}`}
          aria-current={each === part ? "page" : undefined}
        >
          {t("page.group.part", { part: each === "members" && isClass ? "class" : each })}
        </a>
      {/each}
    </nav>
    {#if group.you.may.includes("manage")}<OwnerLink {group} />{/if}
    {#if part === "progress"}
      <Lazy load={() => withParts(import("./class/Progress.svelte"), "review")} props={{ group }} />
    {:else if part === "boards"}
      <Lazy load={() => withParts(import("../boards/Boards.svelte"), "records")} props={{ group: id }} />
    {:else if part === "season"}
      <Season {group} />
    {:else if part === "members"}
      <Members {group} oncards={(made) => (cards = [...cards, ...made])} />
    {:else}
      <Overview {group} />
    {/if}
  {:else if live.refusal}
    {const title = $derived(refusalText(live.refusal))}
    {#snippet refused()}
      <Problem {title}>
        <Button href="./" tone="sun">{t("page.nav.home")}</Button>
        <Button href="card">{t("page.card.have")}</Button>
        <PlayingAs />
      </Problem>
    {/snippet}
    {#if session.hasCard}<OtherClasses {id} {refused} />{:else}{@render refused()}{/if}
  {:else}
    <Pending />
  {/if}
</Page>

<style>
  h1 {
    min-width: 0;
    font-size: clamp(1.4rem, 6vw, 2.2rem);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    padding: 0.2rem;
    border-radius: var(--radius);
    background: var(--faint);
  }
  a {
    flex: 1 1 auto;
    padding: 0.65rem 0.3rem;
    border: 0.125rem solid transparent;
    border-radius: 0.8rem;
    color: var(--text);
    font-size: clamp(0.9rem, 3.6vw, 1.1rem);
    text-align: center;
    text-decoration: none;
  }
  a[aria-current] {
    border-color: var(--edge);
    background: var(--sun);
    color: var(--ink);
    font-weight: 600;
  }
</style>
