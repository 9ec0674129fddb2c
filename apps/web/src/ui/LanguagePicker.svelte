<script lang="ts">
  import { language } from "../app/language.svelte.ts";
  import { toast } from "../app/notices.svelte.ts";
  import { t } from "../app/text.ts";
  import Icon from "./Icon.svelte";

  function choose(code: string): void {
    language.choose(code).catch(() => toast(t("page.loading.retrying")));
  }
</script>

<!-- The globe, and each language's own name for itself, lead the way for someone who cannot read this one. -->
<label>
  <Icon name="globe" />
  {t("page.language.label")}
  <select class="field" value={language.code} onchange={(event) => choose(event.currentTarget.value)}>
    {#each language.choices as { code, name } (code)}
      <option value={code} lang={code} translate="no">{name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-weight: 500;
    white-space: nowrap;
  }
</style>
