<script lang="ts">
  import { STAND_IN } from "@numberhall/rules";
  import { onDestroy } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { nameIn } from "../../components/players.ts";
  import Sentence from "../../ui/Sentence.svelte";
  import type { InRound } from "../game.ts";
  import { tableText } from "./table.ts";

  let { room, round, canFollow }: InRound<"sum15"> & { canFollow: boolean } = $props();
  let following = false;
  const nameOf = (id: string): string => nameIn(room, id);

  function follow(playerIds: string[]): void {
    following = true;
    session.client.follow(playerIds.find((id) => id !== STAND_IN.id));
    scrollTo(0, 0);
  }

  // Following stops with the round, or the game followed here would hide the player's own result in the next.
  onDestroy(() => {
    if (following) session.client.follow(undefined);
  });
</script>

<section class="card stack" style:--gap="0.5rem">
  <h2>
    {t("page.sum15.others.title")}
    <small class="muted">
      {t("page.sum15.others.over", { over: round.tablesOver, count: round.tableCount })}
    </small>
  </h2>
  {#if canFollow}<p class="muted">{t("page.sum15.others.choose")}</p>{/if}
  <ul class="bare" aria-label={t("page.sum15.others.title")}>
    {#each round.tables as table (table.playerIds[0])}
      {const [firstId, secondId] = $derived(table.playerIds)}
      <li>
        <button
          class="list-button inset"
          type="button"
          disabled={!canFollow}
          aria-pressed={firstId === round.playerIds[0]}
          onclick={() => follow(table.playerIds)}
        >
          <span>
            <Sentence key="page.sum15.versus">
              {#snippet first()}<bdi translate="no">{nameOf(firstId)}</bdi>{/snippet}
              {#snippet second()}<bdi translate="no">{nameOf(secondId)}</bdi>{/snippet}
            </Sentence>
          </span>
          <small>{tableText(table, room.you.id, nameOf).headline}</small>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
    gap: 0.4rem;
  }
  button {
    height: 100%;
    padding: 0.4rem 0.7rem;
    overflow-wrap: anywhere;
  }
  span {
    font-weight: 500;
  }
  :disabled {
    cursor: default;
  }
</style>
