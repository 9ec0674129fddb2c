<script lang="ts">
  import { t } from "../app/text.ts";
  import Choice from "./Choice.svelte";

  interface Props {
    label: string;
    /** 0 means off. If a script has set some other value, that is offered too. */
    usual: number[];
    value: number;
    onchange: (seconds: number) => unknown;
  }

  let { label, usual, value, onchange }: Props = $props();
  function textOf(seconds: number): string {
    if (seconds === 0) return t("page.time.off");
    return seconds % 60 === 0
      ? t("page.time.minutes", { minutes: seconds / 60 })
      : t("page.time.seconds", { seconds });
  }

  const options = $derived(
    (usual.includes(value) ? usual : [...usual, value]).map((seconds) => ({
      value: seconds,
      label: textOf(seconds),
    })),
  );
</script>

<Choice {label} {options} {value} {onchange} />
