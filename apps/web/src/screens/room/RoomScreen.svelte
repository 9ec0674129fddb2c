<!-- @component Enters a room: a member goes straight in, and anyone else gives a name. -->
<script lang="ts">
  import type { Answer, Role } from "@numberhall/protocol";
  import { DAILY_ID } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import RoomCode from "../../components/RoomCode.svelte";
  import { GAMES } from "../../games/registry.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Switch from "../../ui/Switch.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { enterNow, playDaily } from "../home/entrances.ts";
  import { loadRoomView } from "./load-room-view.ts";

  let { code }: { code: string } = $props();
  let peek = $state.raw<Answer<"room:peek"> | null>(null);
  const room = $derived(
    session.room?.code === code && session.room.you.role !== "screen" ? session.room : null,
  );
  const alias = $derived(room?.you.name);
  const refusal = $derived(peek?.ok === false ? peek.error : null);

  // Whoever made this classroom comes back to watch.
  let as: Role = $derived(peek?.ok && peek.teacher ? "spectator" : "player");

  /** The room that this page last showed, and to whom. If they lose it, that is no wrong code. */
  let shown = $state.raw<{ code: string; client: unknown }>();
  const wasIn = $derived(shown?.code === code && shown.client === session.client);

  $effect(() => {
    if (alias !== undefined) shown = { code, client: session.client };
  });

  // The tab's history knows this even after a phone has discarded the page overnight.
  const isDaily = $derived(room?.challenge?.id === DAILY_ID);
  $effect(() => {
    if (isDaily) history.replaceState(DAILY_ID, "");
  });

  async function enter(): Promise<void> {
    const { client } = session;
    peek = null;
    const synced = await client.request("room:sync", { code });
    if (synced.ok && synced.room.you.role !== "screen") return;
    // A browser that has only been this room's big screen has no seat, and is asked to join like anyone else.
    if (synced.ok) client.dismissRoom();
    const isSeatless = synced.ok || synced.error.code === "not_member";
    const answer = isSeatless ? await client.request("room:peek", { code }) : synced;
    if (client !== session.client) return;
    // Yesterday's Daily has gone, so its page moves on to today's.
    if (history.state === DAILY_ID && !answer.ok && answer.error.code === "room_not_found") {
      router.go("", { replace: true });
      toast(t("page.daily.new"));
      return void enterNow(playDaily);
    }
    peek = answer;
    if (session.device.player?.room === code && (synced.ok || synced.error.code !== "unavailable"))
      session.device.change({ room: undefined });
  }

  // This runs again when the player is switched, and when the room is taken away, so that the server can say why.
  $effect(() => {
    // The way back to a challenge is its own card on the home screen.
    if (alias !== undefined) untrack(() => room?.challenge ?? session.device.change({ room: code, alias }));
    else if (session.client) untrack(() => void enter());
  });
</script>

{#if room}
  <Lazy load={loadRoomView} props={{ room }} />
{:else}
  <Page title={t("page.join.title", { code })}>
    {#if peek?.ok}
      {const { game, party, group, names } = $derived(peek)}
      {const title = $derived(group?.name ?? (party ? t("page.party.name") : t(GAMES[game].title)))}
      <section class="card stack centred">
        <div><RoomCode {code} size="min(9vw, 2.75rem)" /></div>
        <h1 class="invited">{t("page.join.invited", { game: title })}</h1>
        {#if names === "generated"}<p>{t("page.join.surpriseName")}</p>{/if}
        <NameForm
          action={as === "player" ? t("page.join.action") : t("page.join.watch")}
          nameless={names === "generated" || group !== undefined}
          hosted
          enter={(name) => session.client.request("room:join", { code, name, as })}
        />
        <Switch
          label={t("page.join.justWatch")}
          checked={as === "spectator"}
          onchange={(on) => (as = on ? "spectator" : "player")}
        />
      </section>
    {:else if refusal}
      <Lazy load={() => import("./Refused.svelte")} props={{ code, refusal, wasIn, retry: enter }} />
    {:else}
      <h1 class="visually-hidden">{t("page.room.title", { code })}</h1>
      <Waiting>{t("page.join.finding")}</Waiting>
    {/if}
  </Page>
{/if}

<style>
  .invited {
    font-size: 1.4rem;
  }
</style>
