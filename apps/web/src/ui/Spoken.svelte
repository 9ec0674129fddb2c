<!-- @component Announces `text`, and plays `sound`, whenever the text changes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cue, type Cue } from "../app/cues.ts";
  import { announce } from "../app/notices.svelte.ts";

  let { text, sound }: { text: string | null | undefined; sound?: Cue } = $props();
  const current = $derived(text);

  $effect(() => {
    if (!current) return;
    announce(current);
    untrack(() => sound && cue(sound));
  });
</script>
