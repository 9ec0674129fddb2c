<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import type { RecentRound } from "@numberhall/rules";
  import { dateText, t } from "../../app/text.ts";
  import { GAMES, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";

  const AT_FIRST = 6;
  const OUTCOMES = {
    won: { tone: "mint", icon: "check" },
    drew: { tone: "sun", icon: "minus" },
    lost: { tone: "coral", icon: "close" },
    unfinished: { tone: "cream", icon: "flag" },
  } as const;

  let { rounds }: { rounds: History["recent"] } = $props();
  let all = $state(false);

  function detailOf(round: RecentRound): string {
    const when = dateText(round.at, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    const recap = partsOf(round.game, "records")?.recap?.(round);
    return recap ? t("page.player.recent.detail", { recap, when }) : when;
  }
</script>

<section class="card stack tight">
  <h2>{t("page.player.recent.title")}</h2>
  {#if rounds.length === 0}
    <p>{t("page.player.recent.empty")}</p>
    <Button href="./" tone="sun" icon="play">{t("page.nav.play")}</Button>
  {:else}
    <ol class="bare" aria-label={t("page.player.recent.title")}>
      {#each all ? rounds : rounds.slice(0, AT_FIRST) as round, index (index)}
        {const { tone, icon } = $derived(OUTCOMES[round.outcome])}
        <li>
          <svelte:element
            this={round.hasReplay ? "a" : "div"}
            class="inline inset"
            href={round.hasReplay ? `replay/${round.replayId}` : undefined}
          >
            <Tile {tone}><Icon name={icon} /></Tile>
            <span>
              <b>
                {t("page.player.recent.outcome", {
                  outcome: round.outcome,
                  game: t(GAMES[round.game].title),
                })}
              </b> <small class="muted">{detailOf(round)}</small>
            </span>
            {#if round.hasReplay}<u>{t("page.replay.title")}</u>{/if}
          </svelte:element>
        </li>
      {/each}
    </ol>
    {#if rounds.length > AT_FIRST}
      <Button tone="quiet" size="small" onclick={() => (all = !all)}>
        {all ? t("page.list.fewer") : t("page.list.more")}
      </Button>
    {/if}
  {/if}
</section>

<style>
  li + li {
    margin-top: 0.3rem;
  }
  li > * {
    gap: 0.6rem;
    padding: 0.45rem 0.7rem;
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
  }
  small {
    font-weight: 400;
  }
  u {
    color: var(--link);
    font-size: 0.95rem;
  }
</style>
