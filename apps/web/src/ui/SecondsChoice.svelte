<script lang="ts">
  import Choice from "./Choice.svelte";

  interface Props {
    label: string;
    /** 0 is off. A value that a script has set joins them. */
    usual: number[];
    value: number;
    onchange: (seconds: number) => unknown;
  }

  let { label, usual, value, onchange }: Props = $props();
  const options = $derived(
    (usual.includes(value) ? usual : [...usual, value]).map((seconds) => ({
      value: seconds,
      label: seconds === 0 ? "Off" : seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`,
    })),
  );
</script>

<Choice {label} {options} {value} {onchange} />
