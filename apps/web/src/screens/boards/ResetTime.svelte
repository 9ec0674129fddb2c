<script lang="ts">
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";

  const TICK_MS = 15_000;

  let { resetsInMs, onreset }: { resetsInMs: number; onreset: () => void } = $props();
  const endsAt = $derived(Date.now() + resetsInMs);
  let now = $state(Date.now());
  const left = $derived(Math.min(resetsInMs, endsAt - now));

  const minutes = $derived(Math.max(1, Math.ceil(left / 60_000)));
  const hours = $derived(Math.floor(minutes / 60));
  const text = $derived.by(() => {
    if (hours >= 24) return t("page.boards.resets.days", { days: Math.floor(hours / 24), hours: hours % 24 });
    if (hours > 0) return t("page.boards.resets.hours", { hours, minutes: minutes % 60 });
    return t("page.boards.resets.minutes", { minutes });
  });

  $effect(() => {
    const timer = setInterval(() => {
      now = Date.now();
      if (now >= endsAt) onreset();
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<span><Icon name="clock" /> {text}</span>
