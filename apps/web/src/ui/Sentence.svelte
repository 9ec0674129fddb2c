<!-- @component A message with markup inside it. A snippet fills the placeholder of its name, and <b> in the message is bold. -->
<script lang="ts" generics="Name extends Key">
  import type { Snippet } from "svelte";
  import { t, type Key, type KeyAndParams, type Message } from "../app/text.ts";

  /** Marks where a snippet goes. It is a control character, so no name or message contains it. */
  const MARK = "\0";

  type Params = NonNullable<KeyAndParams<Name>[1]>;
  type Fillings = { [Param in keyof Params]: Params[Param] | Snippet };

  let props: { key: Name } & Fillings = $props();

  const fillings = $derived<Record<string, unknown>>({ ...props });
  const text = $derived.by(() => {
    const params = Object.entries(fillings).map(([name, value]) => [
      name,
      typeof value === "function" ? MARK + name + MARK : value,
    ]);
    return t({ key: props.key, params: Object.fromEntries(params) } as Message);
  });
</script>

{#snippet filled(run: string)}
  {#each run.split(MARK) as part, index (index)}
    {#if index % 2 === 0}{part}{:else}{@render (fillings[part] as Snippet)()}{/if}
  {/each}
{/snippet}

{#each text.split(/<\/?b>/) as run, index (index)}
  {#if index % 2 === 0}{@render filled(run)}{:else}<b>{@render filled(run)}</b>{/if}
{/each}
