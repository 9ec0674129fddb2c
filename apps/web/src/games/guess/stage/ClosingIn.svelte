<!-- @component The plain race: everyone creeps up on the secret from both sides, through ever warmer rings. -->
<script lang="ts">
  import { formatNumber, t } from "../../../app/text.ts";
  import Measured from "../../../components/stage/Measured.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import { colourOf } from "../../../ui/characters.ts";
  import Tile from "../../../ui/Tile.svelte";
  import Racer from "./Racer.svelte";
  import { ringFor } from "./ring.ts";
  import type { Scene } from "./scene.ts";
  import Secret from "./Secret.svelte";

  /** From the outside in, each with its share of the stage's width. */
  const RINGS = [
    ["sky", 0.94],
    ["grape", 0.72],
    ["pink", 0.5],
    ["sun", 0.28],
  ] as const;
  /** How far along someone gets without a hit, so that a hit is always a leap. */
  const NEAREST = 0.8;

  let { scene }: { scene: Scene } = $props();
  const { runners, beat } = $derived(scene);
</script>

<Measured tall={runners.length > 4 ? 17 : 12}>
  {#snippet children(width, height)}
    {const { size, core, margin, carriesName, paths } = $derived(ringFor(runners.length, width, height))}
    <svg {width} {height} aria-hidden="true">
      {#each RINGS as [tone, share] (tone)}
        <ellipse
          cx="50%"
          cy="50%"
          rx={(width * share) / 2}
          ry={(height * share ** 0.45) / 2}
          style:color="var(--{tone})"
        />
      {/each}
      {#each runners as { key, player, status, progress }, index (key)}
        {const { from, to } = $derived(paths[index] ?? { from: [0, 0], to: [0, 0] })}
        <g stroke-width={size / 7}>
          <path class="way" d="M{from}L{to}" stroke-dasharray="0 {size / 3}" />
          <path
            class="trail"
            d="M{from}L{to}"
            pathLength="1"
            style:stroke={player ? colourOf(player) : "var(--muted)"}
            style:stroke-dashoffset={1 - (status === "won" ? 1 : progress * NEAREST)}
          />
        </g>
      {/each}
    </svg>
    <div class="core middle" style:font-size="{core}px"><Secret {scene} /></div>
    <ul class="bare" aria-label={t("page.guess.standings.race")} dir="ltr">
      {#each runners as runner, index (runner.key)}
        {const { from = [0, 0], to = [0, 0] } = $derived({ ...paths[index] })}
        {const share = $derived(runner.status === "won" ? 1 : runner.progress * NEAREST)}
        {const [x, y] = $derived([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share])}
        {const em = $derived(Math.min(size * 0.55, margin / 6, (1.5 * height) / runners.length))}
        <li>
          {#if !carriesName}
            <span
              class={["label", index % 2 ? "right" : "left"]}
              style:top="{from[1]}px"
              style:width="{margin}px"
              style:font-size="{em}px"
            >
              <Name player={runner.player} width={margin / em - 0.6} hidden={margin === 0} />
            </span>
          {/if}
          <span
            class="runner middle"
            style:transform="translate({x}px, {y}px)"
            style:font-size="{size / 1.8}px"
          >
            {#if carriesName}<span class="carried"><Name player={runner.player} width={5.6} /></span>{/if}
            <Racer {runner} {beat} />
            {#if runner.secret !== undefined && runners.length <= (width > 600 ? 12 : 6)}
              <span class={["own pop", index % 2 ? "right" : "left"]}>
                <Tile tone="mint">{formatNumber(runner.secret)}</Tile>
              </span>
            {/if}
          </span>
        </li>
      {/each}
    </ul>
  {/snippet}
</Measured>

<style>
  svg,
  ul,
  .core {
    position: absolute;
    inset: 0;
  }
  ellipse {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-opacity: 0.45;
    stroke-width: 2;
  }
  path {
    stroke-linecap: round;
  }
  .way {
    stroke: var(--muted);
    stroke-opacity: 0.45;
  }
  .trail {
    stroke-dasharray: 1 2;
  }
  .trail,
  .runner {
    transition: 0.7s cubic-bezier(0.3, 1.2, 0.5, 1);
  }
  .runner,
  .label,
  .carried,
  .own {
    position: absolute;
  }
  .runner {
    top: 0;
    left: 0;
    width: 0;
    height: 0;
  }
  .label {
    padding-inline: 0.2em;
    transform: translateY(-50%);
  }
  .label.left {
    left: 0;
    text-align: right;
  }
  .label.right {
    right: 0;
    text-align: left;
  }
  .carried {
    top: 1.9em;
    width: 5.6em;
    font-size: 0.52em;
    text-align: center;
  }
  .own {
    display: flex;
    font-size: 0.7em;
  }
  .own.left {
    right: 1.45em;
  }
  .own.right {
    left: 1.6em;
  }
</style>
