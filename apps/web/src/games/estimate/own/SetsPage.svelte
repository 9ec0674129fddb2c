<!-- @component Where a set's link leads. Without a set in the address it has the player's own, to be written before there is a room. -->
<script lang="ts">
  import { DONE, type Refusal } from "@numberhall/rules";
  import { toast } from "../../../app/notices.svelte.ts";
  import { router } from "../../../app/router.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import NameForm from "../../../components/NameForm.svelte";
  import PlayingAs from "../../../components/PlayingAs.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import type { SetsProps } from "../../game.ts";
  import { setIn } from "./link.ts";
  import { readyPart, type ReadySet } from "./set.ts";
  import SetList from "./SetList.svelte";
  import { sets } from "./sets.svelte.ts";
  import { setupFor } from "./setup.ts";
  import SharedSet from "./SharedSet.svelte";

  let { host }: SetsProps = $props();
  let fragment = $state(location.hash.slice(1));
  let hosting = $state.raw<ReadySet>();
  /** The set waits here while its keeper gives a name. */
  let keeping = $state.raw<ReadySet>();
  const shared = $derived(fragment ? setIn(fragment) : undefined);

  /** A player without a name becomes whoever next types one on this device, and would hand them the answers. */
  async function named(): Promise<{ ok: true } | Refusal> {
    await session.currentName();
    return DONE;
  }

  function keep(set: ReadySet): void {
    if (!sets.holding(set)) toast(t("page.sets.kept"));
    sets.keep(set);
    router.go("questions", { replace: true });
    [fragment, keeping] = ["", undefined];
  }

  $effect(() => {
    if (keeping && session.name) keep(keeping);
  });
</script>

<svelte:window onhashchange={() => (fragment = location.hash.slice(1))} />

{#if typeof shared === "string"}
  <Problem title={t("page.sets.badLink")} advice={t("page.sets.linkProblem", { problem: shared })} />
{:else}
  <section class="card stack">
    {#if shared}
      {#key shared}
        <SharedSet set={shared} onhost={() => (hosting = shared)} onkeep={() => (keeping = shared)} />
      {/key}
    {:else}
      <h1>{t("page.sets.title")}</h1>
      {#if session.name}
        {#key session.device.player?.token}<SetList onplay={(set) => (hosting = readyPart(set))} />{/key}
      {:else}
        <p>{t("page.sets.nameFirst")}</p>
        <NameForm action={t("page.sets.goOn")} enter={named} />
      {/if}
    {/if}
  </section>
  {#if session.name}<PlayingAs />{/if}
{/if}

{#if hosting}
  {const setup = $derived(setupFor(hosting.questions))}
  <Dialog title={t("page.sets.host")} onclose={() => (hosting = undefined)}>
    <p>{t("page.sets.inRoom", { count: hosting.questions.length })}</p>
    <NameForm action={t("page.home.create")} enter={(name) => host(name, setup)} />
  </Dialog>
{:else if keeping && !session.name}
  <Dialog title={t("page.sets.keep")} onclose={() => (keeping = undefined)}>
    <p>{t("page.sets.nameFirst")}</p>
    <NameForm action={t("page.sets.goOn")} enter={named} />
  </Dialog>
{/if}
