<script lang="ts">
  import { untrack } from "svelte";
  import { router, takeFragment } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t, withoutMarks } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import { LiveGroup } from "../../components/live-group.svelte.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import SignOut from "../../components/SignOut.svelte";
  import { withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { saveFile } from "../../ui/save-file.ts";
  import Tile from "../../ui/Tile.svelte";
  import CardSheet from "./class/CardSheet.svelte";
  import { heldCards } from "./class/held-cards.svelte.ts";
  import OtherClasses from "./class/OtherClasses.svelte";
  import { whenText } from "./group.ts";
  import Members from "./Members.svelte";
  import Overview from "./Overview.svelte";
  import OwnerClaim from "./OwnerClaim.svelte";
  import Season from "./Season.svelte";
  import StorageNotice from "./StorageNotice.svelte";

  let { id }: { id: string } = $props();
  /** The key in an owner's link, or a cover link, that has been opened here. */
  let ownerKey = $state(waitingKey());
  const live = new LiveGroup(() => (ownerKey ? undefined : id));
  const cards = $derived(live.group ? heldCards.of(live.group) : []);
  const route = $derived(router.route.screen === "group" ? router.route : undefined);
  const [wanted, detail] = $derived([route?.part, route?.detail]);
  const isClass = $derived(live.group?.kind === "class");
  /** Set for someone who only covers the class. */
  const coverEnd = $derived(live.group?.you.owner ? undefined : live.group?.cover?.until);
  const parts = $derived([
    "play",
    ...(live.group?.you.may.includes("track") ? ["progress"] : []),
    ...(live.group?.you.calm || coverEnd ? [] : ["boards", "season"]),
    "members",
  ]);
  const part = $derived(wanted === "cards" ? "members" : (parts.find((each) => each === wanted) ?? "play"));

  // The class may have been deleted, or its teacher removed, on another device.
  $effect(() => {
    if (live.refusal?.code === "not_member") untrack(() => heldCards.drop(id));
  });

  function dropCards(): void {
    router.go(`g/${id}/members`, { replace: true });
    heldCards.drop(id);
  }

  // The teacher may have corrected the name that is on the card.
  $effect(() => {
    const name = live.group?.you.name;
    if (name) untrack(() => session.hasCard && session.setName(name));
  });

  /** Until an owner's key is used, it waits in the history entry, which nobody sees and a reload keeps. */
  function waitingKey(): string | undefined {
    const given = takeFragment();
    if (given) history.replaceState({ ownerKey: given }, "");
    return (history.state as { ownerKey?: string } | null)?.ownerKey;
  }

  function dropKey(): void {
    history.replaceState(null, "");
    ownerKey = undefined;
  }

  /** An owner is urged to keep their new link, until they say that they have. */
  const newKey = $derived(live.group?.you.may.includes("manage") ? ownerKeys.of(id) : null);
  const link = $derived(`${address.root}/g/${id}#${newKey}`);

  // Another browser may have replaced the link, and nobody should be urged to keep one that is dead.
  $effect(() => {
    const held = { id, key: newKey ?? "" };
    if (!held.key) return;
    void session.client.request("group:owners", held).then((answer) => {
      const isDead = !answer.ok && answer.error.code === "not_found";
      if (isDead && ownerKeys.of(held.id) === held.key) ownerKeys.hold(held.id, null);
    });
  });

  function saveLink(name: string): void {
    const text = withoutMarks(t("page.group.owner.file", { name, link }));
    saveFile(new Blob([text], { type: "text/plain" }), t("page.group.owner.fileName"));
  }
</script>

<svelte:window onpopstate={() => (ownerKey = waitingKey())} />

{#if ownerKey && wanted === "cover"}
  <Lazy load={() => import("./class/CoverClaim.svelte")} props={{ id, key: ownerKey, ondone: dropKey }} />
{:else if ownerKey}
  <OwnerClaim {id} key={ownerKey} ondone={dropKey} />
{:else}
  <Page title={live.group?.name} wide>
    {#if live.group && wanted === "cards" && cards.length > 0}
      <CardSheet {cards} className={live.group.name} back="g/{id}/members" ondone={dropCards} />
    {:else if live.group?.you.may.includes("teach") && wanted === "reports"}
      <Lazy
        load={() => import("./progress/Reports.svelte")}
        props={{ group: live.group, playerId: detail }}
      />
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
      {#if coverEnd}<p class="card">{t("page.cover.yours", { until: whenText(coverEnd) })}</p>{/if}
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
      {#if cards.length > 0}
        <section class="card row apart" aria-label={t("page.card.list")}>
          <h2>{t("page.card.ready", { count: cards.length })}</h2>
          <Button size="small" tone="sun" href="g/{id}/cards">{t("page.card.show")}</Button>
        </section>
      {/if}
      {#if newKey}
        <section class="card stack tight" aria-label={t("page.group.owner.link")}>
          <h2><Icon name="lock" /> {t("page.group.owner.keep")}</h2>
          <p>{t("page.group.owner.why", { kind: group.kind })}</p>
          <div class="row">
            <CopyButton size="small" tone="sun" text={link} done={t("page.group.owner.copied")} />
            <Button size="small" icon="download" onclick={() => saveLink(group.name)}>
              {t("page.group.owner.save")}
            </Button>
            <ConfirmButton
              size="small"
              icon="check"
              warning={t("page.group.owner.keptWarning")}
              sure={t("page.group.owner.keptSure")}
              onconfirm={() => ownerKeys.hold(id, null)}
            >
              {t("page.group.owner.kept")}
            </ConfirmButton>
          </div>
        </section>
      {/if}
      {#if group.storage && (part === "play" || part === "progress")}<StorageNotice
          {group}
          storage={group.storage}
          onProgress={part === "progress"}
        />{/if}
      {#if part === "progress"}
        <Lazy
          load={() => withParts(import("./progress/Progress.svelte"), "review")}
          props={{ group, detail }}
        />
      {:else if part === "boards"}
        <Lazy load={() => withParts(import("../boards/Boards.svelte"), "records")} props={{ group: id }} />
      {:else if part === "season"}
        <Season {group} />
      {:else if part === "members"}
        <Members {group} />
      {:else if wanted === "lessons" && group.lessons}
        <Lazy load={() => import("../lessons/LessonFinder.svelte")} props={{ group }} />
      {:else if wanted === "plan" && group.you.may.includes("teach")}
        <Lazy load={() => import("../lessons/LessonEditor.svelte")} props={{ group }} />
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
{/if}

<style>
  h1 {
    min-width: 0;
    font-size: clamp(min(1.4rem, 10vw), 6vw, 2.2rem);
    flex-wrap: wrap;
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
  section {
    border-style: dashed;
  }
  bdi {
    flex: 1 1 0;
    max-width: 100%;
  }
</style>
