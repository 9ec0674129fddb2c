<!-- @component The newest wins, so that the board moves even when no record falls. -->
<script lang="ts">
  import type { AnyBoardPage } from "@numberhall/protocol";
  import { flip } from "svelte/animate";
  import { nameText } from "../../../app/names.ts";
  import { motionMs } from "../../../app/preferences.svelte.ts";
  import { t } from "../../../app/text.ts";
  import Avatar from "../../../ui/Avatar.svelte";

  let { page }: { page: AnyBoardPage } = $props();
</script>

{#if page.latest.length > 0}
  <div class="strip">
    <b class="muted" aria-hidden="true">{t("page.guess.latestWins")}</b>
    <ol class="row bare" aria-label={t("page.guess.latestWins")}>
      {#each page.latest as { playerId, name, difficulty, attempts, at, timeMs } (`${playerId} ${at} ${timeMs} ${difficulty} ${attempts}`)}
        <li class="inline pop" animate:flip={{ duration: motionMs(450) }}>
          <Avatar player={{ id: playerId }} />
          <span>
            <bdi class="block" translate="no">{nameText(name)}</bdi>
            <small>{t("page.guess.recap", { difficulty, attempts })}</small>
          </span>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .strip {
    font-size: min(0.9rem, 6vw);
  }
  b {
    font-weight: 500;
  }
  /* Only one line shows, so whatever does not fit wraps out of sight. */
  ol {
    gap: 1rem 0.35rem;
    height: 2.9rem;
    margin-top: 0.2rem;
    overflow: hidden;
  }
  li {
    gap: 0.35rem;
    height: 100%;
    padding-inline: 0.35rem 0.6rem;
    border: 0.125rem solid var(--faint);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1;
  }
  li:first-child {
    border-color: var(--outline);
  }
  bdi {
    width: fit-content;
    font-weight: 600;
    max-width: 100%;
  }
  span {
    min-width: 0;
  }
</style>
