<!-- @component The open board: each guess pushes a wall in on the secret. Every phone already shows all of this. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { neighbour, scaled, type OpenGuess } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import type { Named } from "../../../components/players.ts";
  import Figure from "../../../components/stage/Figure.svelte";
  import Measured from "../../../components/stage/Measured.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { FEEDBACK_LOOK } from "../../feedback.ts";
  import type { Scene } from "./scene.ts";
  import Secret from "./Secret.svelte";

  /** The gap between the walls, in hundredths of the stage, when one number is left and when all are. */
  const GAP = { least: 26, most: 66 };

  interface Props {
    scene: Scene;
    board: Pick<GuessRound, "min" | "max" | "places" | "bounds" | "openGuesses">;
    /** Who made a guess, if the stage may say. */
    playerOf: (guess: OpenGuess) => Named | undefined;
  }

  let { scene, board, playerOf }: Props = $props();
  const { min, max, places, bounds, openGuesses = [] } = $derived(board);
  const { low, high } = $derived(bounds ?? { low: min, high: max });
  const countOf = (from: number, to: number): number => scaled(to - from, places) + 1;
  // Each halving is an equal push, or the walls would stop moving just as it gets exciting.
  const gap = $derived(
    GAP.least + ((GAP.most - GAP.least) * Math.log(countOf(low, high))) / Math.log(countOf(min, max)),
  );
  const walls = $derived([
    {
      side: "low",
      edge: low,
      by: openGuesses.find(
        ({ value, feedback }) => feedback === "low" && value === neighbour(low, -1, places),
      ),
    },
    {
      side: "high",
      edge: high,
      by: openGuesses.find(
        ({ value, feedback }) => feedback === "high" && value === neighbour(high, 1, places),
      ),
    },
  ] as const);
  const finder = $derived(scene.beat === "winner" ? scene.leaders[0]?.player : undefined);
  const left = $derived(t("page.guess.range", { low, high }));
</script>

<Measured tall={11}>
  {#snippet children(width, height)}
    <div
      class="room"
      dir="ltr"
      role="img"
      aria-label={t("page.guess.stillPossible", { range: left })}
      style:font-size="{Math.min(width / 30, height / 10)}px"
    >
      {#each walls as { side, edge, by } (side)}
        {const player = $derived(by && playerOf(by))}
        {const face = $derived(formatNumber(by?.value ?? edge))}
        <div
          class="wall vertical {side}"
          style:width="{(100 - gap) / 2}%"
          style:background-color="var(--{FEEDBACK_LOOK[side].tone})"
        >
          {#key face}
            <b
              class="pop"
              style:font-size="{Math.min(2.2, (0.15 * (100 - gap) - 1) / (0.6 * face.length + 1.2))}em"
            >
              {face}{#if by}<Icon name={FEEDBACK_LOOK[side].icon} />{/if}
            </b>
          {/key}
          {#if player}
            <span class="pusher"><Figure {player} moves={by?.id} /></span>
            <Name {player} width={5} />
          {/if}
        </div>
      {/each}
      <div class="between vertical" style:width="{gap}%">
        {#if finder}<span class="finder pop"><Figure player={finder} crowned /></span>{/if}
        <span class="secret"><Secret {scene} /></span>
        {#if scene.beat === "playing"}<b class="sentence">
            {t("page.guess.stage.left", { count: countOf(low, high) })}
          </b>{/if}
      </div>
    </div>
  {/snippet}
</Measured>

<style>
  .room,
  .wall {
    position: absolute;
    inset-block: 0;
  }
  .room {
    display: flex;
    justify-content: center;
    width: 100%;
    background: radial-gradient(closest-side, #ffc93340, transparent);
  }
  .wall,
  .between {
    align-items: center;
    gap: 0.3em;
    line-height: 1;
    text-align: center;
    transition: width 0.7s cubic-bezier(0.3, 1.4, 0.5, 1);
  }
  .wall {
    border-radius: 0.4em;
    background-image: repeating-linear-gradient(#0000 0 1.15em, #221a4b1c 0 1.25em);
    color: var(--ink);
  }
  .low {
    left: 0;
    border-right: 0.4em solid var(--cream);
  }
  .high {
    right: 0;
    border-left: 0.4em solid var(--cream);
  }
  .wall b {
    white-space: nowrap;
  }
  .pusher,
  .finder {
    font-size: 1.9em;
  }
  .low .pusher {
    rotate: 12deg;
  }
  .high .pusher {
    rotate: -12deg;
  }
  .secret {
    font-size: 3.2em;
  }
  .sentence {
    margin-top: 0.5em;
  }
</style>
