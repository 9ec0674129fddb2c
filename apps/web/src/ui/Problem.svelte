<!-- @component A whole screen that says what went wrong, above what to do next, which by default is to go home. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Tile from "./Tile.svelte";

  let { title, advice, children }: { title: string; advice?: string; children?: Snippet } = $props();
</script>

<section class="card stack centred">
  <div class="pop" aria-hidden="true"><Tile tone="coral" tilt={-6}>?</Tile></div>
  <h1>{title}</h1>
  {#if advice}<p>{advice}</p>{/if}
  {#if children}{@render children()}{:else}<Button href="./" tone="sun">{t("page.nav.home")}</Button>{/if}
</section>

<style>
  section {
    margin-top: 6vh;
  }
  div {
    font-size: 3.5rem;
  }
  h1 {
    font-size: 1.5rem;
  }
</style>
