<!-- @component Shows its content once the code and the text that it needs have been fetched. -->
<script lang="ts" generics="Loaded">
  import { untrack, type Snippet } from "svelte";
  import { language } from "../app/language.svelte.ts";
  import { reload } from "../app/reload.ts";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Waiting from "./Waiting.svelte";

  let { load, children }: { load: () => Promise<Loaded>; children: Snippet<[Loaded]> } = $props();
  const loading = untrack(() => Promise.all([load(), language.loadRest()]));
</script>

{#await loading}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{:then [loaded]}
  {@render children(loaded)}
{:catch}
  <div class="row centred" role="alert">
    <p>{t("page.loading.retrying")}</p>
    <Button icon="again" onclick={() => reload()}>{t("page.loading.reload")}</Button>
  </div>
{/await}
