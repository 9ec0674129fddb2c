<!-- @component Shows its content once the code and the text that it needs have been fetched. -->
<script lang="ts" generics="Loaded">
  import { untrack, type Snippet } from "svelte";
  import { language } from "../app/language.svelte.ts";
  import { t } from "../app/text.ts";
  import Waiting from "./Waiting.svelte";

  let { load, children }: { load: () => Promise<Loaded>; children: Snippet<[Loaded]> } = $props();
  const loading = untrack(() => Promise.all([load(), language.loadRest()]));
</script>

{#await loading}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{:then [loaded]}
  {@render children(loaded)}
{/await}
