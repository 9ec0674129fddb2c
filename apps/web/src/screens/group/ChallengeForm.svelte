<script lang="ts">
  import { GROUP_LIMITS, type Answer, type Group } from "@numberhall/protocol";
  import { DAY_MS } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, t } from "../../app/text.ts";
  import { DEFAULT_GAME } from "../../games/registry.ts";
  import FormDialog from "./FormDialog.svelte";
  import RoundsEditor from "./RoundsEditor.svelte";

  let { group, onclose }: { group: Group; onclose: () => void } = $props();
  const { kind } = untrack(() => group);
  let title = $state(
    t("page.challenges.usualTitle", { kind, day: dateText(Date.now(), { day: "numeric", month: "short" }) }),
  );
  let rounds = $state([...(DEFAULT_GAME.exercises?.[kind] ?? [])]);
  let closes = $state(
    `${fieldTime(Date.now() + 7 * DAY_MS).slice(0, 10)}T${kind === "class" ? "08:00" : "20:00"}`,
  );

  /** A time on this device's clock, as a date field takes it. */
  function fieldTime(at: number): string {
    return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  function send(): Promise<Answer<"group:set-challenge">> {
    return session.client.request("group:set-challenge", {
      id: group.id,
      title,
      rounds: [...rounds],
      closesAt: new Date(closes).getTime(),
    });
  }
</script>

<FormDialog title={t("page.challenges.set", { kind })} action={t("page.challenges.confirm")} {send} {onclose}>
  <p class="muted">{t("page.challenges.about")}</p>
  <label>{t("page.rounds.title")} <input class="field" bind:value={title} required /></label>
  <RoundsEditor bind:rounds way="alone" most={GROUP_LIMITS.challengeRounds} />
  <label>
    {t("page.challenges.closing")} <input class="field" type="datetime-local" bind:value={closes} required />
  </label>
</FormDialog>
