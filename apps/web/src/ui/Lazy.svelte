<!-- @component Shows a component whose code is fetched only when it is first needed. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from "svelte";
  import Loading from "./Loading.svelte";

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

<Loading {load}>{#snippet children({ default: Loaded })}<Loaded {...props} />{/snippet}</Loading>
