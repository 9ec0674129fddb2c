<!-- @component Shows a component whose code is fetched only when it is first needed. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from "svelte";
  import { language } from "../app/language.svelte.ts";
  import { reload } from "../app/reload.ts";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Waiting from "./Waiting.svelte";

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
  const loading = untrack(() => Promise.all([load(), language.loadRest()]));
</script>

{#await loading}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{:then [{ default: Loaded }]}
  <Loaded {...props} />
{:catch}
  <div class="row centred" role="alert">
    <p>{t("page.loading.retrying")}</p>
    <Button icon="again" onclick={() => reload()}>{t("page.loading.reload")}</Button>
  </div>
{/await}
