<!-- @component Tells a player who cannot see the clock that it is about to run out. -->
<script lang="ts">
  import { t } from "../app/text.ts";
  import { secondsUntil } from "../app/time-left.svelte.ts";
  import Spoken from "../ui/Spoken.svelte";

  let { endsAt }: { endsAt: number | null } = $props();
</script>

<Spoken
  text={endsAt !== null && (secondsUntil(endsAt) ?? Infinity) <= 10 ? t("page.clock.warning") : null}
  sound="tick"
/>
