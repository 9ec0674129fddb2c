<script lang="ts">
  import { t } from "../../app/text.ts";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
</script>

<Page title={t("page.notFound.title")}>
  <Problem title={t("page.notFound.heading")} advice={t("page.notFound.advice")} />
</Page>
