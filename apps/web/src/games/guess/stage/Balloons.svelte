<!-- @component Sprint: each secret that is found lifts a balloon to the next range. -->
<script lang="ts">
  import { legPuzzle } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Measured from "../../../components/stage/Measured.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import Art from "../../../ui/Art.svelte";
  import { colourOf } from "../../../ui/characters.ts";
  import Racer from "./Racer.svelte";
  import type { Scene } from "./scene.ts";

  /** In em: a balloon with its basket and name. */
  const HEIGHT = 6.3;
  const FEWEST_LEVELS = 4;
  const MOST_LINES = 8;
  /** Each cloud's place, in hundredths of the sky, and its size. */
  const CLOUDS = [
    [14, 8, 1],
    [46, 34, 0.7],
    [78, 2, 1.2],
    [64, 58, 0.6],
    [26, 52, 0.8],
  ] as const;

  let { scene }: { scene: Scene } = $props();
  const { runners, beat } = $derived(scene);
  // There is no finish, so the sky grows to stay above the leader.
  const levels = $derived(
    Math.max(FEWEST_LEVELS, ...runners.map(({ found = 0 }) => found + Number(beat === "playing"))),
  );
  const lines = $derived(
    Array.from({ length: levels + 1 }, (_, level) => level).filter(
      (level) => level % Math.ceil(levels / MOST_LINES) === 0,
    ),
  );
</script>

<Measured tall={17}>
  {#snippet children(width, height)}
    {const gutter = $derived(Math.max(44, width * 0.07))}
    {const column = $derived((width - gutter * 1.2) / runners.length)}
    {const em = $derived(
      Math.min(height / (runners.length > 3 ? 13 : 11), Math.max(column / 2.9, width / 62, 12)),
    )}
    {const climb = $derived(height - (HEIGHT + 0.3) * em)}
    <div class="sky {beat}" dir="ltr" style:font-size="{em}px">
      <div aria-hidden="true">
        {#each CLOUDS as [x, y, size] (x)}
          <span class="cloud" style:left="{x}%" style:top="{y}%" style:font-size="{size * height * 0.26}px">
            <Art name="cloud" />
          </span>
        {/each}
        <div class="ground"></div>
        {#each lines as level (level)}
          <div
            class="level"
            style:bottom="{1.5 * em + (climb * level) / levels}px"
            style:font-size="{gutter / 4}px"
          >
            1–{formatNumber(legPuzzle(level).max)}
          </div>
        {/each}
      </div>
      <ul class="bare" aria-label={t("page.guess.standings.race")}>
        {#each runners as runner, index (runner.key)}
          {const { player, found = 0, progress } = $derived(runner)}
          {const nameWidth = $derived(Math.min(7, column / em / 0.8))}
          <li
            style:left="{gutter + column * (index + 0.5)}px"
            style:bottom="{(climb * (found + 0.7 * progress)) / levels}px"
          >
            <div class="craft" style:animation-delay="{index * -0.7}s">
              <span class="name" style:width="{nameWidth}em">
                <Name {player} width={nameWidth} hidden={column < 52} />
              </span>
              <Racer {runner} {beat} />
              <span class="ropes"></span>
              {#key found}
                <b
                  class="envelope middle pop"
                  aria-hidden="true"
                  style:background-color={player ? colourOf(player) : "var(--muted)"}
                >
                  <span class="middle">{player ? found : "?"}</span>
                </b>
              {/key}
            </div>
          </li>
        {/each}
      </ul>
    </div>
  {/snippet}
</Measured>

<style>
  .sky {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(transparent, #4a3aa8 60%, #8a4a9e);
  }
  .cloud,
  .ground,
  .level,
  li {
    position: absolute;
  }
  .cloud {
    display: flex;
    opacity: 0.16;
    transition: 0.9s;
    animation: drift 14s ease-in-out infinite;
  }
  /* The clouds close over the leaders for the drum roll. */
  .drumroll .cloud {
    z-index: 1;
    opacity: 1;
    scale: 3.6;
  }
  .ground {
    inset: auto 0 0;
    height: 1.5em;
    border-radius: 0 0 var(--radius) var(--radius);
    background: #11563f;
  }
  .level {
    inset-inline: 0;
    padding-left: 0.3em;
    border-bottom: 2px dashed #ffffff30;
    color: var(--muted);
    font-weight: 600;
    line-height: 1.15;
    text-align: left;
    transition: bottom 0.9s;
  }
  li {
    display: flex;
    justify-content: center;
    width: 0;
    transition: 0.9s cubic-bezier(0.3, 1.25, 0.5, 1);
  }
  .craft {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    align-items: center;
    animation: bob 3.2s ease-in-out infinite;
  }
  .name {
    height: 1.85em;
    padding-top: 0.2em;
    font-size: 0.8em;
    text-align: center;
  }
  .ropes {
    width: 1.1em;
    height: 0.7em;
    margin-block: -0.3em -0.15em;
    border-inline: 0.08em solid var(--cream);
  }
  .envelope {
    width: 2.6em;
    height: 2.8em;
    border: 0.07em solid var(--edge);
    border-radius: 50% 50% 50% 50% / 42% 42% 58% 58%;
    background-image: repeating-linear-gradient(90deg, #fff0 0 0.5em, #fff5 0 1em);
    color: var(--ink);
  }
  .envelope span {
    min-width: 1.25em;
    height: 1.25em;
    border-radius: 1em;
    background: var(--cream);
    font-size: 1.3em;
  }
  @keyframes bob {
    50% {
      transform: translateY(-0.15em) rotate(1.5deg);
    }
  }
  @keyframes drift {
    50% {
      transform: translateX(0.4em);
    }
  }
</style>
