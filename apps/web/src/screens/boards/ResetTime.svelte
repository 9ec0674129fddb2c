<script lang="ts">
  import { periodAt, type Period } from "@numberhall/rules";
  import Icon from "../../ui/Icon.svelte";
  import { waitText } from "./wording.ts";

  const TICK_MS = 15_000;

  let { period, resetsInMs }: { period: Period; resetsInMs: number } = $props();
  const endsAt = $derived(Date.now() + resetsInMs);
  let now = $state(Date.now());
  // An empty board rolls over without a push.
  const left = $derived(
    endsAt > now ? Math.min(resetsInMs, endsAt - now) : (periodAt(period, now).endsAt ?? now) - now,
  );

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<span><Icon name="clock" /> Resets in {waitText(left)}, at midnight UTC.</span>
