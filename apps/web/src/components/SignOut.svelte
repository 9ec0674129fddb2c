<script lang="ts">
  import { router } from "../app/router.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  function signOut(): void {
    session.device.signOut();
    router.go("");
  }
</script>

<Button size="small" icon="lock" onclick={signOut}>{t("page.card.signOut")}</Button>
