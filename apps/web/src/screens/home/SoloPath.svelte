<!-- @component Each game's levels, with the player's best at each and the next one to try. -->
<script lang="ts">
  import { nextLevel, PASS_MARK, type Bests } from "@numberhall/rules";
  import { sentences, t } from "../../app/text.ts";
  import type { GameDefinition } from "../../games/game.ts";
  import { GAME_LIST } from "../../games/registry.ts";
  import Icon from "../../ui/Icon.svelte";

  let { bests, onpick }: { bests: Bests; onpick: (game: GameDefinition, level: string | null) => void } =
    $props();
  const paths = $derived(
    GAME_LIST.flatMap((game) => {
      const levels = (game.solo?.ways ?? []).map(({ value, label }) => ({
        value,
        label,
        best: bests[`${game.name}/${value}`],
      }));
      const wanted = nextLevel(
        bests,
        game.name,
        levels.map(({ value }) => value),
      );
      return levels.length > 0 ? [{ game, levels, next: levels.find(({ value }) => value === wanted) }] : [];
    }),
  );
</script>

<p class="muted">{t("page.path.how", { mark: PASS_MARK })}</p>
<ul class="bare stack tight">
  {#each paths as { game, levels, next } (game.name)}
    <li>
      <button type="button" class="inset" onclick={() => onpick(game, next?.value ?? null)}>
        <span class="inline apart">
          <b><Icon name={game.icon} /> {t(game.title)}</b>
          <small>{next ? t("page.path.next", { level: t(next.label) }) : t("page.path.done")}</small>
        </span>
        <span class="levels">
          {#each levels as { value, label, best } (value)}
            {const isPassed = $derived((best ?? 0) >= PASS_MARK)}
            <span
              class={{ passed: isPassed, next: value === next?.value }}
              role="img"
              aria-label={sentences(t(label), best !== undefined && t("page.path.best", { best }))}
            >
              {#if isPassed}<Icon name="check" />{:else if value === next?.value && best === undefined}<Icon
                  name="play"
                />{/if}
              {best === undefined ? "" : t("page.path.score", { best })}
            </span>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    display: grid;
    gap: 0.35rem;
    width: 100%;
    padding: 0.5rem 0.6rem;
    text-align: start;
    border: 0.125rem solid var(--ink);
  }
  .apart {
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  .levels {
    display: flex;
    gap: 0.25rem;
    flex-wrap: wrap;
  }
  .levels > span {
    display: flex;
    align-items: center;
    justify-content: center;
    flex: 1 1 0;
    min-height: 1.7rem;
    border: 0.125rem solid var(--faint);
    border-radius: 0.6rem;
    font-size: 0.8rem;
    font-weight: 600;
  }
  .levels > .passed {
    border-color: transparent;
    background: var(--mint);
    color: var(--ink);
  }
  .levels > .next {
    border-color: var(--ink);
    background: var(--sun);
    color: var(--ink);
  }
</style>
