<!-- @component The way into today's Daily, which says how far the player has got. Its height never changes. -->
<script lang="ts">
  import type { ChallengeStatus } from "@numberhall/protocol";
  import { DAILY_ID } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { enterAsKnown, playDaily } from "./entrances.ts";

  let status = $state.raw<ChallengeStatus | null>(null);
  let asking = $state(false);
  const note = $derived.by(() => {
    if (!status?.played.length) return t("page.home.daily.fresh");
    const { played, rounds, score } = status;
    return played.length < rounds.length
      ? t("page.home.daily.begun", { round: played.length + 1, rounds: rounds.length })
      : t("page.home.daily.done", { score });
  });

  async function load(): Promise<void> {
    const { client } = session;
    const answer = await client.request("challenge:get", { id: DAILY_ID });
    if (client === session.client) status = answer.ok ? answer.challenge : null;
  }

  async function enter(): Promise<void> {
    asking = !(await enterAsKnown(playDaily));
  }

  $effect(() => void load());
</script>

<!-- A phone that comes back to this tab tomorrow should offer tomorrow's. -->
<svelte:document onvisibilitychange={() => document.hidden || load()} />

<Button tone="grape" icon="calendar" onclick={enter}>
  <span class="words"><b>{t("page.daily.title")}</b> <small>{note}</small></span>
  {#if status?.streak}
    <span role="img" aria-label={t("page.daily.streak", { streak: status.streak })}>
      <Icon name="flame" />{status.streak}
    </span>
  {/if}
  <Icon name="right" />
</Button>

{#if asking}
  <Dialog title={t("page.daily.title")} onclose={() => (asking = false)}>
    <NameForm action={t("page.nav.play")} enter={playDaily} />
  </Dialog>
{/if}

<style>
  span {
    white-space: nowrap;
  }
  .words {
    display: grid;
    flex: 1;
    margin-block: -0.4rem;
    line-height: 1.05;
    text-align: start;
  }
  small {
    overflow: hidden;
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
</style>
