<!-- @component An avatar and a name, with a bot labelled as one. -->
<script lang="ts">
  import { shownName } from "../app/names.ts";
  import { t } from "../app/text.ts";
  import Avatar from "./Avatar.svelte";
  import type { Drawable } from "./characters.ts";

  interface Props {
    player: Drawable & { name: string; tag?: number };
    you?: boolean;
  }

  let { player, you = false }: Props = $props();
</script>

<span class="player">
  <Avatar {player} />
  <span class="name">
    <bdi translate="no">{shownName(player)}</bdi>
    {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
    {#if you}<span class="tag you">{t("page.players.you")}</span>{/if}
  </span>
</span>

<style>
  .player {
    display: inline-flex;
    align-items: center;
    gap: min(0.4em, 2.2vw);
    max-width: 100%;
    font-weight: 500;
    vertical-align: middle;
  }
  .player > :global([data-character]) {
    font-size: min(1em, 5.4vw);
  }
  .name {
    min-width: 0;
    line-height: 1.15;
    text-align: start;
  }
  .you {
    background: var(--sun);
  }
</style>
