<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import { changeSettings } from "./amend.ts";

  const RULES = [
    { value: "three", label: "Exactly three" },
    { value: "any", label: "Two or more" },
  ] as const;
  const PAIRINGS = [
    { value: "one", label: "The first two", note: "the rest watch" },
    { value: "all", label: "Everyone", note: "in pairs" },
  ] as const;

  let { room }: { room: RoomOf<"sum15"> } = $props();
</script>

<Choice
  label="Who plays"
  options={PAIRINGS}
  value={room.options.pairing}
  onchange={(pairing) => setOptions({ pairing })}
/>
<Choice
  label="How many tiles make 15"
  options={RULES}
  value={room.settings.rule}
  onchange={(rule) => changeSettings({ rule })}
/>
