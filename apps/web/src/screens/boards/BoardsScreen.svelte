<script lang="ts">
  import { t } from "../../app/text.ts";
  import Page from "../../ui/Page.svelte";
  import Boards from "./Boards.svelte";
</script>

<Page title={t("page.boards.title")} wide><Boards /></Page>
