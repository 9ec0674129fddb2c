<!-- @component An avatar and a name on one line, with a bot labelled as one. -->
<script lang="ts">
  import { shownName } from "../app/names.ts";
  import { t } from "../app/text.ts";
  import Avatar from "./Avatar.svelte";

  interface Props {
    player: { id: string; name: string; tag?: number; bot?: boolean };
    you?: boolean;
  }

  let { player, you = false }: Props = $props();
</script>

<span class="player">
  <Avatar {player} />
  <bdi class="truncated" translate="no">{shownName(player)}</bdi>
  {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
  {#if you}<span class="tag you">{t("page.players.you")}</span>{/if}
</span>

<style>
  .player {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    max-width: 100%;
    font-weight: 500;
    vertical-align: middle;
  }
  /* Hindi's and Arabic's marks reach past a tight line. */
  bdi {
    margin-block: -0.25em;
    padding-block: 0.25em;
  }
  .you {
    background: var(--sun);
  }
</style>
