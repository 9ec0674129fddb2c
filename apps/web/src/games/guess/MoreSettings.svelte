<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { changeSettings } from "./amend.ts";

  const WINS = [
    { value: "fastest", label: "Fastest" },
    { value: "fewest", label: "Fewest attempts" },
  ] as const;

  let { room }: { room: RoomOf<"guess"> } = $props();
  const { settings } = $derived(room);
</script>

<Choice label="Who wins" options={WINS} value={settings.win} onchange={(win) => changeSettings({ win })} />
<Switch
  label="Own secrets"
  note="A different number for each player"
  checked={settings.secrets === "own"}
  onchange={(on) => changeSettings({ secrets: on ? "own" : "shared" })}
/>
<Switch
  label="Open board"
  note="Everyone sees every guess, and the first hit ends the round"
  checked={settings.board === "open"}
  onchange={(on) => changeSettings({ board: on ? "open" : "private" })}
/>
<SecondsChoice
  label="Clock"
  usual={[0, 30, 60, 120, 300]}
  value={settings.roundSeconds}
  onchange={(roundSeconds) => changeSettings({ roundSeconds })}
/>
{#if settings.roundSeconds > 0}
  <SecondsChoice
    label="Last call, once half are done"
    usual={[0, 10, 20, 60]}
    value={settings.lastCallSeconds}
    onchange={(lastCallSeconds) => changeSettings({ lastCallSeconds })}
  />
{/if}
