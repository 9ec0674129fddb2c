<!-- @component One lie: everyone is wired to a lie detector. Each answer is a blip, and at the end the lie's goes off the paper. -->
<script lang="ts">
  import { LIE_WITHIN } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Cells from "../../../components/stage/Cells.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import Art from "../../../ui/Art.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Racer from "./Racer.svelte";
  import type { Scene } from "./scene.ts";

  /** The paper's units for one answer, and its height. */
  const [STEP, PAPER] = [10, 26];
  /** The blips only differ to look alive. They are the same for everyone, and say nothing. */
  const BLIPS = [5, 7, 4, 6.5, 5.5];

  let { scene, maxAttempts }: { scene: Scene; maxAttempts: number } = $props();
  const { runners, beat } = $derived(scene);

  function blip(index: number, height = BLIPS[index % BLIPS.length] ?? 0): string {
    return `M${index * STEP} ${PAPER / 2}h2l2 ${-height}l3 ${2 * height}l1.5 ${-height}h1.5`;
  }
</script>

<Cells
  label={t("page.guess.standings.race")}
  items={runners}
  keyOf={({ key }) => key}
  cell={{ width: 20, height: 5 }}
  tall={Math.min(22, 4.8 * runners.length)}
>
  {#snippet children(runner, em)}
    {const { player, attempts, status, progress, lieAt } = $derived(runner)}
    {const secret = $derived(runner.secret ?? scene.secret)}
    <!-- A hit is never a lie, so whoever hit by then was told none. -->
    {const wasTold = $derived(lieAt !== undefined && lieAt <= attempts - Number(status === "won"))}
    <div class="detector {beat} {status}" dir="ltr">
      <span class="name"><Name {player} width={10} hidden={em < 8} /></span>
      <span class="face"><Racer {runner} {beat} /></span>
      <div class="paper" style:--answers={maxAttempts} style:--doubted={LIE_WITHIN}>
        <svg viewBox="0 0 {maxAttempts * STEP} {PAPER}" aria-hidden="true">
          {#each { length: attempts }, index (index)}
            {const isLie = $derived(wasTold && index + 1 === lieAt)}
            {#key isLie}<path
                class={{ lie: isLie }}
                pathLength="1"
                d={blip(index, isLie ? PAPER / 2 - 1 : undefined)}
              />{/key}
          {/each}
        </svg>
        {#if lieAt !== undefined}
          <span
            class={["verdict middle pop", { wasTold }]}
            style:--at={lieAt}
            role="img"
            aria-label={t("page.guess.stage.lieAt", { told: wasTold, attempt: lieAt })}
          >
            <Art name={wasTold ? "lying-face" : "dashing-away"} />
          </span>
        {:else if status === "guessing" || beat === "drumroll"}
          <i class="pen" style:--at={attempts}></i>
        {/if}
      </div>
      <span class="end middle">
        {#if secret !== undefined}
          <span class="middle pop secret"><Tile tone="mint">{formatNumber(secret)}</Tile></span>
        {:else}
          <span class="dial"><i style:rotate="{160 * progress - 80}deg"></i></span>
        {/if}
      </span>
    </div>
  {/snippet}
</Cells>

<style>
  .detector {
    position: absolute;
    inset: 0.15em;
    display: grid;
    grid-template: "face name end" 1.7em "face paper end" 2.6em / 3.9em 12em 3.3em;
    align-items: center;
    gap: 0 0.15em;
    border-radius: 0.9em;
    background: var(--surface);
    text-align: left;
  }
  .name {
    grid-area: name;
    font-size: 1.15em;
  }
  .face {
    grid-area: face;
    justify-self: center;
    font-size: 1.75em;
  }
  /* The answers that may be the lie are on pink. */
  .paper {
    --step: calc(100% / var(--answers));
    position: relative;
    grid-area: paper;
    height: 100%;
    border-radius: 0.3em;
    background:
      linear-gradient(90deg, #221a4b24 1px, transparent 0) 0 0 / var(--step) 100%,
      linear-gradient(90deg, #ffd3ea calc(var(--doubted) * var(--step)), var(--cream) 0);
  }
  svg {
    display: block;
    height: 100%;
  }
  path {
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: 1;
    stroke-linejoin: round;
    stroke-width: 1.3;
    animation: draw 0.5s linear;
  }
  .lie {
    stroke: #d6134a;
    stroke-width: 2.6;
  }
  .pen,
  .verdict {
    position: absolute;
    left: calc(var(--at) * var(--step));
  }
  .pen {
    top: calc(50% - 0.3em);
    width: 0.6em;
    height: 0.6em;
    margin-left: -0.2em;
    border-radius: 50%;
    background: #d6134a;
    transition: left 0.5s linear;
    animation: tremble 0.9s infinite alternate;
  }
  .drumroll .pen {
    --shake: 0.9em;
    animation-duration: 0.1s;
  }
  .verdict {
    inset-block: 0;
    margin-left: -0.1em;
    font-size: 2em;
    animation-delay: calc(var(--at) * 0.15s);
  }
  .end {
    grid-area: end;
  }
  .secret {
    font-size: 1.35em;
  }
  .dial {
    position: relative;
    width: 2.8em;
    height: 1.4em;
    border-radius: 2em 2em 0 0;
    background: conic-gradient(
      from -90deg at 50% 100%,
      var(--sky) 60deg,
      var(--sun) 0 120deg,
      var(--coral) 0
    );
  }
  .dial i {
    position: absolute;
    inset: 0.1em calc(50% - 0.11em) 0;
    border-radius: 1em;
    background: var(--ink);
    transform-origin: bottom;
    transition: rotate 0.7s var(--spring);
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes tremble {
    from {
      transform: translateY(calc(-1 * var(--shake, 0.15em)));
    }
    to {
      transform: translateY(var(--shake, 0.15em));
    }
  }
</style>
