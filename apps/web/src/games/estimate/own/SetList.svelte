<!-- @component The player's sets, by their names alone, and the editor of the one that they open. It knows of no room. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import { isBlank, newRow, readyPart, type QuestionSet } from "./set.ts";
  import SetEditor from "./SetEditor.svelte";
  import { sets } from "./sets.svelte.ts";
  import { titleText } from "./wording.ts";

  interface Props {
    onplay: (set: QuestionSet) => unknown;
    /** What the button for `onplay` says, if a set is chosen for something else than to be played now. */
    action?: (ready: number) => string;
    openId?: number;
  }

  let { onplay, action, openId = $bindable() }: Props = $props();
  const id = $props.id();
  const open = $derived(openId === undefined ? undefined : sets.of(openId));

  function begin(): void {
    openId = sets.add({ title: "", rows: [newRow()] });
  }

  // With nothing to choose from, there is nothing to hide either.
  $effect(() => untrack(() => void (sets.all.length === 0 && begin())));
</script>

{#if open}
  {#key open.id}<SetEditor set={open} {onplay} {action} onback={() => (openId = undefined)} />{/key}
{:else}
  <ul
    class="bare stack tight"
    tabindex="-1"
    aria-label={t("page.sets.all")}
    {@attach (list) => list.focus({ preventScroll: true })}
  >
    {#each sets.all as set (set.id)}
      {const count = $derived(set.rows.filter((row) => !isBlank(row)).length)}
      {const ready = $derived(readyPart(set).questions.length)}
      <li class="inset row">
        <span id="{id}-{set.id}">
          <b class="block" translate="no"><bdi>{titleText(set.title)}</bdi></b>
          <small class="muted">{t("page.sets.count", { count })}</small>
        </span>
        <div class="row">
          <Button
            size="small"
            icon="pencil"
            aria-describedby="{id}-{set.id}"
            onclick={() => (openId = set.id)}
          >
            {t("page.sets.edit")}
          </Button>
          {#if ready > 0}
            <Button
              size="small"
              tone="sun"
              icon={action ? "check" : "play"}
              aria-describedby="{id}-{set.id}"
              onclick={() => onplay(set)}
            >
              {action?.(ready) ??
                (ready < count ? t("page.sets.playCount", { count: ready }) : t("page.sets.play"))}
            </Button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  <Button tone="mint" icon="plus" onclick={begin}>{t("page.sets.new")}</Button>
  <small class="muted">{t("page.sets.about")}</small>
{/if}

<style>
  span {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
