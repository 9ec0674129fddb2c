<!-- @component A whole name on the stage. A long one gets smaller and takes two lines. -->
<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import type { Named } from "../players.ts";

  /** In em, a little more than an average letter's width. */
  const LETTER = 0.6;

  interface Props {
    player: Named | undefined;
    /** The width that it has, in em. */
    width: number;
    /** Where it would be too small to read, only a screen reader gets it. */
    hidden?: boolean;
  }

  let { player, width, hidden = false }: Props = $props();
  const name = $derived(player ? shownName(player) : "");
  const size = $derived.by(() => {
    const letters = name.length + (player?.bot ? 5 : 0);
    const longestWord = Math.max(...name.split(/\s/).map(({ length }) => length));
    const onOneLine = width / (LETTER * letters);
    const onTwo = width / (LETTER * Math.max(longestWord, letters * 0.6));
    return Math.min(1, Math.max(onOneLine, Math.min(0.7, onTwo)));
  });
</script>

{#if player}
  <span class={hidden ? "visually-hidden" : "name"} style:font-size="{size}em">
    <bdi translate="no">{name}</bdi>
    {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
  </span>
{/if}

<style>
  .name {
    display: block;
    min-width: 0;
    font-weight: 600;
    line-height: 1;
  }
  .tag {
    padding-block: 0;
  }
</style>
