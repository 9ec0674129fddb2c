<!-- @component Bluff on the big screen. The keeper's own browser may be showing it, so it takes only what all can see. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Clock from "../../ui/Clock.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { BigScreenProps } from "../game.ts";
  import Example from "../Example.svelte";
  import Reveal from "./Reveal.svelte";
  import Table from "./Table.svelte";
  import { waitingText } from "./wording.ts";

  let { room, round }: BigScreenProps<"bluff"> = $props();
</script>

{#if round.ending}
  <section class="card vertical centred reveal"><Reveal {room} {round} /></section>
{:else}
  <section class="card vertical">
    <header class="inline apart">
      <h1>{waitingText(room, round)}</h1>
      <Clock endsAt={round.endsAt} />
    </header>
    {#if round.stage === "hiding"}
      <div class="table"><Example {room} /></div>
    {:else}
      <div class="table stack"><Table {room} keeperId={round.keeperId} guesses={round.guesses} /></div>
    {/if}
    <p class="centred">
      <Icon name="mask" />
      {round.keeperGone ? t("page.bluff.keeperGone") : t("page.bluff.urge")}
    </p>
  </section>
{/if}

<style>
  section {
    flex: 10;
    justify-content: space-between;
    gap: 0.5rem;
    padding-block: 0.8rem;
    font-size: min(1.2rem, 9vw);
  }
  .reveal {
    justify-content: start;
    font-size: min(1.38rem, 9vw);
  }
  header {
    font-size: min(1.8rem, 9vw);
    flex-wrap: wrap;
  }
  h1 {
    font-size: inherit;
    flex: 1 1 0;
    max-width: 100%;
  }
  .table {
    --gap: 0.4em;
    font-size: clamp(1rem, 3vw, 1.9rem);
  }
</style>
