<!-- @component Shows a component whose code is fetched only when it is first needed. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from "svelte";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Waiting from "./Waiting.svelte";

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
  const loading = untrack(() => load());
</script>

{#await loading}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <div class="row centred" role="alert">
    <p>{t("page.loading.failed")}</p>
    <Button icon="again" onclick={() => location.reload()}>{t("page.loading.reload")}</Button>
  </div>
{/await}
