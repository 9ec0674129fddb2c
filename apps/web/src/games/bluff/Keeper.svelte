<!-- @component The keeper in the spotlight, holding a secret that only the reveal turns over. -->
<script lang="ts">
  import type { Named } from "../../components/players.ts";
  import Figure from "../../components/stage/Figure.svelte";
  import Name from "../../components/stage/Name.svelte";
  import Art from "../../ui/Art.svelte";
  import Tile from "../../ui/Tile.svelte";

  interface Props {
    player: Named;
    answers: number;
    /** Everyone is waiting for what they say, or for the truth about them. */
    tense: boolean;
    secret?: number;
    lied?: boolean;
  }

  let { player, answers, tense, secret, lied }: Props = $props();
</script>

<div class="keeper vertical">
  <div class={["body", { tense }]} aria-hidden="true">
    <Figure {player} moves={answers} />
    {#if lied !== undefined}<span class="verdict pop">
        <Art name={lied ? "lying-face" : "smiling-face-with-halo"} />
      </span>{/if}
    {#key secret}
      <span class="secret pop">
        <Tile tone={secret === undefined ? "grape" : "mint"} tilt={-6}>{secret ?? "?"}</Tile>
      </span>
    {/key}
  </div>
  <Name {player} width={7} />
</div>

<style>
  .keeper {
    align-items: center;
    gap: 0.9em;
    width: 7.6em;
    padding-top: 0.6em;
    background: radial-gradient(closest-side, #ffc93355, transparent);
    text-align: center;
  }
  .body {
    position: relative;
    font-size: 2.9em;
  }
  .tense {
    animation: squirm 0.7s ease-in-out infinite;
  }
  .verdict,
  .secret {
    position: absolute;
    display: flex;
  }
  .verdict {
    top: -0.2em;
    right: -0.35em;
  }
  .secret {
    bottom: -0.3em;
    left: -0.5em;
    font-size: 0.62em;
  }
  @keyframes squirm {
    50% {
      transform: rotate(4deg);
    }
  }
</style>
