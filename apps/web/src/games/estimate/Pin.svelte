<!-- @component One marker: a character 1em wide, or a blank face where nobody is to know whose it is. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Art from "../../ui/Art.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Pin } from "./pins.ts";

  interface Props {
    pin: Pin;
    player: Named | undefined;
    label: readonly string[];
    spoken: string;
    isYours: boolean;
    isBacked: boolean;
    isDouble: boolean;
    showsPoints: boolean;
    isCrowd: boolean;
    onback?: () => unknown;
  }

  let { pin, player, label, spoken, isYours, isBacked, isDouble, showsPoints, isCrowd, onback }: Props =
    $props();
</script>

{#snippet drawing()}
  <span class={["head", { yours: isYours, closest: pin.isClosest, wildest: pin.isWildest }]}>
    <span class="face">
      {#if player}<Avatar {player} />{:else}<span class="blank middle"><Icon name="person" /></span>{/if}
    </span>
    {#if pin.isClosest}<span class="crown pop"><Art name="crown" /></span>{/if}
  </span>
  {#if label.length > 0}
    <span class={["label", { yours: isYours }]}>
      {#each label as line, index (index)}<bdi translate="no">{line}</bdi>{/each}
    </span>
  {/if}
  {#if isDouble}<b class="badge end double">×2</b>{/if}
  {#if showsPoints && pin.points !== undefined}
    <b class="badge points pop">{t("page.match.gained", { gained: pin.points })}</b>
  {:else if pin.backers && isCrowd && !isBacked}
    <span class="coin pop"><Art name="coin" /></span>
  {:else if pin.backers ?? isBacked}
    <b class={["badge start pop middle", { backed: isBacked }]}>
      {#if isBacked}<Icon name="check" />{/if}<Art name="coin" />{pin.backers ?? ""}
    </b>
  {/if}
{/snippet}

{#if onback}
  <button class="bare pin" type="button" aria-label={spoken} onclick={onback}>{@render drawing()}</button>
{:else}
  <span class="pin" role="img" aria-label={spoken}>{@render drawing()}</span>
{/if}

<style>
  .pin {
    position: relative;
    display: grid;
    justify-items: center;
    border-radius: 0.3em;
    line-height: 1;
  }
  button:active {
    scale: 0.92;
  }
  .head {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
  .face {
    display: flex;
    font-size: calc(1em / 1.8);
  }
  .blank {
    width: 1.8em;
    height: 1.8em;
    border: max(1.5px, 0.05em) solid var(--edge);
    border-radius: 50%;
    background: var(--grape);
    color: var(--ink);
  }
  .head.yours {
    box-shadow:
      0 0 0 0.06em var(--surface),
      0 0 0 0.14em var(--link);
  }
  .closest {
    animation: hop 0.6s 4 ease-in-out;
  }
  .closest .blank {
    background: var(--sun);
  }
  .wildest {
    rotate: 160deg;
    transition: rotate 0.7s var(--spring);
  }
  .crown {
    position: absolute;
    top: -0.72em;
    left: -0.1em;
    display: flex;
    font-size: 0.62em;
    rotate: -18deg;
  }
  .coin {
    position: absolute;
    right: -0.1em;
    bottom: -0.1em;
    display: flex;
    font-size: 0.45em;
  }
  .label {
    position: relative;
    display: grid;
    margin-top: 0.1em;
    padding: 0 0.3em 0.1em;
    border-radius: 0.5em;
    background: var(--faint);
    font-size: var(--label-size);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .label.yours {
    background: var(--grape);
    color: var(--ink);
  }
  .badge {
    position: absolute;
    top: -0.55em;
    padding: 0.1em 0.25em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: var(--mint);
    color: var(--ink);
    font-size: max(0.3em, 11px);
    white-space: nowrap;
  }
  .end {
    left: calc(50% + 0.45em);
  }
  .points {
    top: 1.85em;
    right: calc(50% - 1.8em);
  }
  .start {
    top: 1.75em;
    right: calc(50% + 0.6em);
    background: var(--cream);
  }
  .double,
  .backed {
    background: var(--sun);
  }
  @keyframes hop {
    40% {
      transform: translateY(-0.22em) scale(1.12);
    }
  }
</style>
