<!-- @component What a Party match's players earned besides their places. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Icon from "../../ui/Icon.svelte";
  import type { IconName } from "../../ui/icons.ts";
  import { toneAt } from "../../ui/tones.ts";

  const ICONS: Record<string, IconName> = {
    liar: "mask",
    detective: "bulb",
    sharpest: "bolt",
    comeback: "up",
  };

  let { room }: { room: Room } = $props();
</script>

{#if room.match.titles?.length}
  <ul class="bare" aria-label={t("page.party.titles")}>
    {#each room.match.titles as { title, playerId, value }, index (title)}
      {const holder = $derived(
        room.match.standings.find((each) => each.playerId === playerId) ?? playerIn(room, playerId),
      )}
      <li
        class="pop callout"
        style:background="var(--{toneAt(index + 2)})"
        style:animation-delay="{0.8 + index * 0.4}s"
      >
        <small><Icon name={ICONS[title] ?? "trophy"} /> {t("page.party.title", { title })}</small>
        <bdi translate="no">{shownName(holder)}</bdi>
        <small>{t("page.party.earned", { title, value })}</small>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  li {
    display: grid;
    flex: 1 1 7rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 0;
    padding: 0.25rem 0.3rem;
    border-radius: 0.7rem;
    line-height: 1.15;
    text-align: center;
  }
  bdi {
    font-size: 1.1rem;
    font-weight: 700;
  }
  small {
    font-size: 0.8rem;
  }
</style>
