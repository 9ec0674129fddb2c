<!-- @component A title from a Party match, and unless it is `brief`, what earned it. -->
<script lang="ts">
  import type { Title } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Art from "../../ui/Art.svelte";
  import { TITLE_ART } from "../../ui/art.ts";

  let { earned, brief = false }: { earned: Title; brief?: boolean } = $props();
  const { title, value } = $derived(earned);
</script>

<span class="title">
  <b><span class="art"><Art name={TITLE_ART[title]} /></span> {t("page.party.title", { title })}</b>
  <small class={{ "visually-hidden": brief }}>{t("page.party.earned", { title, value })}</small>
</span>

<style>
  .title {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.12;
  }
  .art {
    font-size: 1.15em;
    line-height: 0.8;
  }
  small {
    font-size: 0.82em;
    font-weight: 400;
  }
</style>
