<!-- @component The wait for a stranger, which a bot can end. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { onMount } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import AddBot from "../../components/AddBot.svelte";
  import Emblem from "../../games/Emblem.svelte";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { leaveRoom } from "./presence.svelte.ts";

  const OFFER_MS = 10_000;

  let { room }: { room: Room } = $props();
  let offering = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (offering = true), OFFER_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="card stack centred">
  <div><Emblem game={GAMES[room.game]} /></div>
  <Headline>{t("page.seeking.title")}</Headline>
  <Waiting>{t("page.seeking.waiting")}</Waiting>
  {#if offering}
    <p>{t("page.seeking.offer")}</p>
    <AddBot {room} onadded={(code) => session.ask("round:start", { code })} />
    <Spoken text={t("page.seeking.offer")} />
  {/if}
  <Button tone="quiet" onclick={() => leaveRoom(room.code)}>{t("page.seeking.stop")}</Button>
</section>

<style>
  section {
    width: min(100%, 30rem);
    margin: 4vh auto 0;
  }
  div {
    font-size: 3rem;
  }
</style>
