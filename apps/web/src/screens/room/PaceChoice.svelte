<!-- @component One choice for all of a mode's clocks. Clocks that a script set stay until the host chooses a pace. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { PACES, type Mode } from "../../games/mode.ts";
  import { clocksOf, paceOf } from "../../games/setup.ts";
  import Choice from "../../ui/Choice.svelte";

  interface Props {
    mode: Mode;
    settings: object;
    onchange: (clocks: Record<string, number>) => unknown;
  }

  let { mode, settings, onchange }: Props = $props();
  const pace = $derived(paceOf(mode, settings));
  const note = $derived.by(() => {
    const [[clock, seconds] = ["", 0]] = Object.entries(clocksOf(mode, settings));
    if (seconds === 0) return undefined;
    const time =
      seconds % 60 === 0
        ? t("page.time.minutes", { minutes: seconds / 60 })
        : t("page.time.seconds", { seconds });
    return t("page.pace.each", { time, clock });
  });
</script>

<div class="stack tighter">
  <Choice
    label={t("page.pace.label")}
    {note}
    options={PACES.filter((each) => mode.paces[each]).map((each) => ({
      value: each,
      label: t("page.pace.name", { pace: each }),
    }))}
    value={pace}
    onchange={(chosen) => onchange({ ...mode.paces[chosen] })}
  />
  {#if !pace}<small class="muted">{t("page.pace.custom")}</small>{/if}
</div>
