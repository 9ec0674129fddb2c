<!-- @component Where the QR code on a pupil's card leads. -->
<script lang="ts">
  import { router, takeFragment } from "../../app/router.svelte.ts";
  import { t } from "../../app/text.ts";
  import CardForm from "../../components/CardForm.svelte";
  import Page from "../../ui/Page.svelte";

  let given = $state(takeFragment());
</script>

<svelte:window onhashchange={() => (given = takeFragment())} />

<Page title={t("page.card.title")}>
  <section class="card stack centred">
    <h1>{t("page.card.title")}</h1>
    <CardForm {given} onsigned={(id) => router.go(`g/${id}`, { replace: true })} />
  </section>
</Page>
