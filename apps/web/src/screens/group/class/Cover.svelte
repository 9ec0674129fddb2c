<!-- @component For a teacher: making a cover link, seeing who has opened it, and ending it. -->
<script lang="ts">
  import { GROUP_LIMITS, type Group } from "@numberhall/protocol";
  import { DAY_MS } from "@numberhall/rules";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import { address } from "../../../components/address.svelte.ts";
  import Button from "../../../ui/Button.svelte";
  import ConfirmButton from "../../../ui/ConfirmButton.svelte";
  import CopyButton from "../../../ui/CopyButton.svelte";
  import PlayerName from "../../../ui/PlayerName.svelte";
  import Stepper from "../../../ui/Stepper.svelte";
  import { memberIn, whenText } from "../group.ts";

  let { group }: { group: Group } = $props();
  const { id, cover } = $derived(group);
  let days = $state(1);
  /** The server cannot show a key twice, and this page keeps it no longer than it is open. */
  let made = $state.raw<{ link: string; until?: number }>();

  async function make(): Promise<void> {
    const answer = await session.ask("group:make-cover", { id, days });
    if (answer.ok)
      made = {
        link: `${address.root}/g/${answer.group.id}/cover#${answer.coverKey}`,
        until: answer.group.cover?.until,
      };
  }
</script>

<section class="card stack tight" aria-label={t("page.cover.title")}>
  <h2>{t("page.cover.title")}</h2>
  {#if cover?.until}
    <p><b>{t("page.cover.until", { until: whenText(cover.until) })}</b></p>
    {#if made?.until === cover.until}
      <p>{t("page.cover.send")}</p>
      <CopyButton tone="sun" text={made.link} done={t("page.cover.copied")} />
    {/if}
    <ul class="bare stack tighter" aria-label={t("page.cover.holders")}>
      {#each cover.holders as { playerId, here } (playerId)}
        <li class="inline apart pop">
          <PlayerName player={memberIn(group, playerId)} />
          {#if here}<small class="muted">{t("page.members.here")}</small>{/if}
        </li>
      {:else}
        <li class="muted">{t("page.cover.unopened")}</li>
      {/each}
    </ul>
    <ConfirmButton
      icon="close"
      warning={t("page.cover.endWarning")}
      sure={t("page.cover.endSure")}
      onconfirm={() => session.ask("group:end-cover", { id })}
    >
      {t("page.cover.end")}
    </ConfirmButton>
  {:else}
    <p>{t("page.cover.about")}</p>
    <Stepper
      label={t("page.cover.days")}
      value={days}
      min={1}
      max={GROUP_LIMITS.coverDays}
      onstep={(step) => (days = step(days))}
    />
    <small class="muted">{t("page.cover.until", { until: whenText(Date.now() + days * DAY_MS) })}</small>
    <Button icon="calendar" onclick={make}>{t("page.cover.make")}</Button>
  {/if}
</section>
