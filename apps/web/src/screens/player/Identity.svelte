<!-- @component Rename, carry to another device, erase. -->
<script lang="ts">
  import { parseName } from "@numberhall/rules";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CarryDialog from "./CarryDialog.svelte";

  let { name }: { name: string } = $props();
  const id = $props.id();
  let typed = $derived(name);
  let problem = $state("");
  let token = $state<string>();

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const parsed = parseName(typed);
    const answer = parsed.ok ? await session.client.request("player:rename", { name: parsed.value }) : parsed;
    problem = answer.ok ? "" : answer.error.message;
    if (!answer.ok || !parsed.ok) return;
    session.setName(parsed.value);
    toast(`You are now ${parsed.value}.`);
  }

  async function erase(): Promise<void> {
    if (!(await session.ask("player:erase", {})).ok) return;
    session.startFresh();
    toast("You are erased. This device is now a new player.");
  }
</script>

<section class="card stack">
  <h2>This is you</h2>
  <form onsubmit={rename}>
    <label>
      Your name
      <input
        class="field"
        bind:value={typed}
        autocomplete="nickname"
        spellcheck="false"
        aria-invalid={problem !== ""}
        aria-describedby={id}
      />
    </label>
    <Button type="submit">Rename</Button>
  </form>
  {#if problem}<p {id} class="problem" role="alert">{problem}</p>{/if}
  <p class="muted">There is no account: this browser is your key.</p>
  <Button icon="screen" onclick={() => (token = session.client.identity?.token)}>
    Play on another device
  </Button>
  <ConfirmButton
    tone="quiet"
    icon="erase"
    warning="Your wins, rating and history are deleted, and your name leaves every board and replay. This cannot be undone."
    sure="Yes, erase me"
    onconfirm={erase}
  >
    Erase me
  </ConfirmButton>
</section>

{#if token}<CarryDialog player={{ token, name }} onclose={() => (token = undefined)} />{/if}

<style>
  section {
    --gap: 0.75rem;
  }
  form {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }
  label {
    flex: 1;
    min-width: 0;
    font-weight: 500;
  }
</style>
