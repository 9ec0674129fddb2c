<!-- @component Strangers play again only if both want to, and either can look for someone else. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { isDeserted, strangersIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { findNewRival } from "./leave.ts";

  let { room }: { room: Room } = $props();
  const hasAsked = (id: string): boolean => room.match.againIds?.includes(id) ?? false;
  const rivals = $derived(strangersIn(room).filter(({ connected }) => connected));
  const awaited = $derived(rivals.filter(({ id }) => !hasAsked(id)).map(shownName));
  const keen = $derived(rivals.filter(({ id }) => hasAsked(id)).map(shownName));
  const news = $derived(keen.length > 0 ? t("page.rivals.keen", { count: keen.length, names: keen }) : null);
</script>

{#if isDeserted(room)}
  <p class="centred"><b>{t("page.rivals.gone")}</b></p>
  <Button tone="sun" size="large" icon="globe" onclick={() => findNewRival(room)}>
    {t("page.results.newRival")}
  </Button>
{:else if hasAsked(room.you.id) && awaited.length > 0}
  <Waiting>
    {t("page.rivals.asked", { names: awaited })}
  </Waiting>
{:else if room.you.role === "player"}
  <Button tone="sun" size="large" icon="again" onclick={() => session.ask("room:again", { code: room.code })}>
    {t("page.match.start", { next: "again" })}
  </Button>
  {#if news}<p class="centred pop"><b>{news}</b></p>{/if}
  <Spoken text={news} sound="tick" />
{/if}
