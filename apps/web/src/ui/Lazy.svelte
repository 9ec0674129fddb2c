<!-- @component Shows a component whose code is fetched only when it is first needed. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from "svelte";
  import Button from "./Button.svelte";
  import Waiting from "./Waiting.svelte";

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
  const loading = untrack(() => load());
</script>

{#await loading}
  <Waiting>Loading…</Waiting>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <div class="row centred" role="alert">
    <p>This part of the page did not load.</p>
    <Button icon="again" onclick={() => location.reload()}>Reload</Button>
  </div>
{/await}
