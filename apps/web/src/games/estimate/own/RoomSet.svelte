<!-- @component Which set the room plays, without any of its questions, and the dialog in which one is chosen. -->
<script lang="ts">
  import { LIMITS } from "@numberhall/protocol";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Lazy from "../../../ui/Lazy.svelte";
  import type { SettingsProps } from "../../game.ts";
  import { fingerprintOf, readyPart, type QuestionSet } from "./set.ts";
  import { sets } from "./sets.svelte.ts";
  import { setupFor } from "./setup.ts";
  import { titleText } from "./wording.ts";

  type Props = Omit<SettingsProps<"estimate">, "more"> & { choosing: boolean; onclose: () => void };

  let { room, change, choosing, onclose }: Props = $props();
  const { own, kinds } = $derived(room.settings);
  const kept = $derived(own && sets.holding({ questions: own }));
  const edited = $derived(
    own && !kept ? sets.all.find(({ played }) => played === fingerprintOf(own)) : undefined,
  );

  // A set that came by a link, or from another tab, is known after an edit only once it has been seen here.
  $effect(() => {
    if (own && kept && kept.played !== fingerprintOf(own)) sets.markPlayed(kept);
  });

  async function play(set: QuestionSet): Promise<void> {
    const { questions } = readyPart(set);
    const { settings, options } = setupFor(questions);
    const isMixed = own && kinds.includes("own") && kinds.length > 1;
    const rounds = Math.min(LIMITS.matchRounds, options.rounds + (room.match.over ? 0 : room.match.round));
    await (isMixed ? change({ own: questions }) : change(settings, { rounds }));
    // A refusal is shown over the dialog, which stays open for mending.
    const now = session.room?.game === "estimate" ? session.room.settings.own : undefined;
    if (now && fingerprintOf(now) === fingerprintOf(questions)) onclose();
  }

  function takeOut(): unknown {
    const others = kinds.filter((kind) => kind !== "own");
    return change({
      own: [],
      ...(others.length > 0 ? { kinds: others } : { kinds: undefined, questions: undefined }),
    });
  }
</script>

{#if own}
  <div class="inset stack tighter">
    <div class="inline">
      <span class="grow">
        <b class="block" translate="no"><bdi>{titleText((kept ?? edited)?.title ?? "")}</bdi></b>
        <small class="muted">{t("page.sets.inRoom", { count: own.length })}</small>
      </span>
      <Button size="small" icon="close" aria-label={t("page.sets.takeOut")} onclick={takeOut} />
    </div>
    {#if edited && readyPart(edited).questions.length > 0}
      <Button size="small" tone="sun" icon="again" onclick={() => play(edited)}>
        {t("page.sets.update")}
      </Button>
    {:else if !kept}
      <Button size="small" onclick={() => sets.keep({ title: "", questions: own })}>
        {t("page.sets.keep")}
      </Button>
    {/if}
  </div>
{/if}

{#if choosing}
  <Dialog title={t("page.sets.title")} {onclose}>
    <Lazy load={() => import("./SetList.svelte")} props={{ onplay: play }} />
  </Dialog>
{/if}

<style>
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
