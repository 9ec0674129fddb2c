<!-- @component Digits: everyone works on a safe. Each guess spins its dial, and the right code swings it open. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Cells from "../../../components/stage/Cells.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import Art from "../../../ui/Art.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Racer from "./Racer.svelte";
  import type { Scene } from "./scene.ts";

  /** More than any code has digits, so that a lamp is not taken for a digit that is right. */
  const LAMPS = 6;

  let { scene }: { scene: Scene } = $props();
  const { runners, beat } = $derived(scene);
</script>

<Cells
  label={t("page.guess.standings.race")}
  items={runners}
  keyOf={({ key }) => key}
  cell={{ width: 8, height: 7.4 }}
  tall={runners.length > 12 ? 20 : runners.length > 3 ? 14 : 9}
>
  {#snippet children(runner, em)}
    {const { player, attempts, status, progress } = $derived(runner)}
    {const code = $derived(runner.secret ?? scene.secret)}
    <span class="name"><Name {player} width={6.6} hidden={em < 9} /></span>
    <div class={["safe", beat, status, { open: status === "won" || code !== undefined }]} dir="ltr">
      <div class="inside vertical">
        {#if status === "won"}<span class="gem"><Art name="gem-stone" /></span>{/if}
        {#if code !== undefined}<span class="code pop">
            <Tile tone={status === "won" ? "mint" : "cream"}>{code}</Tile>
          </span>{/if}
      </div>
      <div class="door vertical">
        <span class="lamps">
          {#each { length: LAMPS }, index (index)}<i class={{ lit: index < Math.round(progress * LAMPS) }}
            ></i>{/each}
        </span>
        <span class="dial" style:rotate="{attempts * (attempts % 2 ? 130 : -95)}deg"></span>
      </div>
    </div>
    <span class="face"><Racer {runner} {beat} /></span>
  {/snippet}
</Cells>

<style>
  .safe,
  .inside,
  .door,
  .face,
  .name {
    position: absolute;
  }
  .safe {
    inset: 0.25em 0.5em 1.9em 2.1em;
    border: 0.1em solid var(--edge);
    border-radius: 0.7em;
    background: #6f67b4;
    box-shadow: 0 0.2em 0 var(--edge);
  }
  .drumroll {
    animation: rattle 0.13s infinite;
  }
  .inside,
  .door {
    inset: 0.35em;
    align-items: center;
    border-radius: 0.4em;
    line-height: 1;
  }
  .inside {
    padding-right: 0.5em;
    background: var(--edge);
  }
  .won .inside {
    background: radial-gradient(var(--sun), #b3570f);
  }
  .gem {
    display: flex;
    font-size: 2.2em;
  }
  .code {
    font-size: 1.15em;
  }
  .door {
    gap: 0.4em;
    border: 0.08em solid var(--edge);
    background: linear-gradient(135deg, #d5d0f5, #9d95d8);
    transform-origin: right;
    transition: transform 0.8s cubic-bezier(0.3, 1.3, 0.5, 1);
  }
  .open .door {
    transform: perspective(16em) rotateY(92deg);
  }
  .lamps {
    display: flex;
    gap: 0.12em;
  }
  i {
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: var(--ink);
    scale: 0.55;
    transition: 0.4s var(--spring);
  }
  .lit {
    outline: 0.06em solid var(--ink);
    background: var(--sun);
    scale: 1;
  }
  .dial {
    width: 2.7em;
    height: 2.7em;
    border: 0.12em solid var(--ink);
    border-radius: 50%;
    background:
      linear-gradient(#d6134a, #d6134a) 50% 0 / 0.3em 50% no-repeat,
      radial-gradient(var(--ink) 22%, var(--cream) 24% 52%, transparent 54%),
      repeating-conic-gradient(var(--ink) 0 5deg, var(--cream) 0 30deg);
    transition: rotate 0.9s cubic-bezier(0.3, 1.2, 0.5, 1);
  }
  .face {
    bottom: 1em;
    left: 0.1em;
    font-size: 1.6em;
  }
  .name {
    inset: 5.05em 0.1em auto;
    font-size: 1.15em;
    text-align: center;
  }
  @keyframes rattle {
    50% {
      transform: rotate(2.5deg);
    }
  }
</style>
