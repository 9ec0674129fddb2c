<script lang="ts">
  import { t } from "../app/text.ts";
  import Tile from "./Tile.svelte";

  let { compact = false }: { compact?: boolean } = $props();
</script>

<span class="logo" translate="no">
  <span aria-hidden="true"><Tile tilt={-8}>#</Tile></span>
  <span class={{ compact }}>{t("page.site.name")}</span>
</span>

<style>
  .logo {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    color: var(--text);
    font-weight: 700;
  }
  @media (max-width: 40rem) {
    .compact {
      display: none;
    }
  }
</style>
