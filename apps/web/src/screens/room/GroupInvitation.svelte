<!-- @component Asks a guest to join the group that the room was kept as. They can play on without it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { closeInvitation, openInvitation } from "../../components/membership.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Spoken from "../../ui/Spoken.svelte";

  let { room, ondecline }: { room: Room; ondecline?: () => void } = $props();
  // Only their teacher puts a pupil with a card into a group.
  const invite = $derived(session.hasCard ? undefined : openInvitation(room));
  const name = $derived((room.options.names === "generated" && session.name) || room.you.name);

  async function accept(code: string): Promise<void> {
    const joined = await session.client.request("group:join", { code, name });
    // A name that the host gave may not pass the filter, and the group's own link asks for another.
    if (!joined.ok && joined.error.code === "invalid_name") return router.go(`join/${code}#${room.code}`);
    if (joined.ok || joined.error.code === "not_found") closeInvitation(joined.ok);
    toast(joined.ok ? t("page.invitation.accepted", { name: joined.group.name }) : refusalText(joined.error));
  }
</script>

{#if invite && room.group}
  {const title = $derived(t("page.join.invited", { game: invite.name }))}
  <section class="card stack tight centred narrow" aria-label={title}>
    <h2>{title}</h2>
    <p>{t("page.group.joinNote", { kind: room.group.kind })}</p>
    <div class="row centred">
      <Button tone="sky" onclick={() => accept(invite.code)}>
        {t("page.invitation.accept", { name: nameText(name) })}
      </Button>
      {#if ondecline}<Button tone="quiet" onclick={ondecline}>{t("page.invitation.decline")}</Button>{/if}
    </div>
    {#if ondecline}<Spoken text={title} />{/if}
  </section>
{/if}
