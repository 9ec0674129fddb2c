<!-- @component Which kinds of question a round has. At least one stays chosen. -->
<script lang="ts">
  import { CIRCLE, hasSubject, KINDS, type QuestionKind } from "@numberhall/rules/estimate";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import type { SettingsProps } from "../game.ts";

  let { room, change }: Omit<SettingsProps<"estimate">, "more"> = $props();
  /** Quick taps each count, even before the first is answered. */
  let wanted = $state.raw<readonly QuestionKind[]>();
  const kinds = $derived(wanted ?? room.settings.kinds);
  const offered = $derived(
    KINDS.filter((kind) => kind !== "own" || room.settings.own || kinds.includes(kind)),
  );
  const people = $derived(room.playerCount - room.players.filter(({ level }) => level).length);

  async function toggle(event: Event, kind: QuestionKind): Promise<void> {
    const chosen = KINDS.filter((each) => kinds.includes(each) !== (each === kind));
    if (chosen.length === 0) return event.preventDefault();
    wanted = chosen;
    await change({ kinds: chosen });
    if (wanted === chosen) wanted = undefined;
  }
</script>

<fieldset>
  <legend>{t("page.estimate.settings.kinds")}</legend>
  <div>
    {#each offered as kind (kind)}
      {const checked = $derived(kinds.includes(kind))}
      <label class={{ checked }}>
        <input class="covering" type="checkbox" {checked} onclick={(event) => toggle(event, kind)} />
        <b class="block"><Icon name={checked ? "check" : "plus"} /> {t("page.estimate.kind", { kind })}</b>
        <small>{t("page.estimate.settings.kindNote", { kind })}</small>
      </label>
    {/each}
  </div>
  {#if people < CIRCLE && kinds.some(hasSubject)}
    <small class="block muted">
      <Icon name="people" />
      {t("page.estimate.settings.needsThree", {
        kinds: kinds.filter(hasSubject).map((kind) => t("page.estimate.kind", { kind })),
      })}
    </small>
  {/if}
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 0.35rem;
    margin-bottom: 0.35rem;
  }
  label {
    position: relative;
    padding: 0.4rem min(0.5rem, 2.5vw);
    border: 0.125rem solid var(--faint);
    border-radius: 0.8rem;
    background: var(--sunken);
    font-size: min(1rem, 8vw);
    line-height: 1.15;
  }
  .checked {
    border-color: var(--edge);
    background: var(--grape);
    color: var(--ink);
  }
</style>
