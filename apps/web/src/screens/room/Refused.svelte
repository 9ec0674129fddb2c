<!-- @component Says why a room did not let the player in, or let them go, and what they can do next. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import CardForm from "../../components/CardForm.svelte";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import OtherClasses from "../group/class/OtherClasses.svelte";

  /** `wasIn` says that this page has shown the room to this player, so the code is not what is wrong. */
  let {
    code,
    refusal,
    wasIn,
    retry,
  }: { code: string; refusal: Refusal["error"]; wasIn: boolean; retry: () => unknown } = $props();
  const isGroups = $derived(refusal.reason === "error.group.roomPrivate");
  const elsewhere = $derived(t("page.join.elsewhere"));
</script>

{#if wasIn && refusal.code === "room_not_found"}
  <Problem title={t("page.room.closed")} advice={elsewhere} />
{:else if wasIn && isGroups}
  {#snippet refused()}<Problem title={t("page.group.noLongerIn")} advice={elsewhere} />{/snippet}
  {#if session.hasCard}<OtherClasses {refused} />{:else}{@render refused()}{/if}
{:else if isGroups}
  <section class="card stack centred">
    <h1>{t("page.group.roomPrivate")}</h1>
    <p>{t("page.group.roomPrivateNote")}</p>
    <CardForm room={code} />
    <PlayingAs />
  </section>
{:else if refusal.reason === "error.challenge.private"}
  <Problem title={refusalText(refusal)} advice={t("page.join.ownChallenge")} />
{:else if refusal.code === "removed"}
  <Problem title={refusalText(refusal)} advice={elsewhere} />
{:else}
  <Problem title={refusalText(refusal)}>
    <Button href="./" tone="sun">{t("page.join.anotherCode")}</Button>
    <Button icon="again" onclick={retry}>{t("page.nav.retry")}</Button>
  </Problem>
{/if}
