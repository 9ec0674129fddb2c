<!-- @component New cards, ten to a printed page. They stay until the teacher says that they have them. -->
<script lang="ts">
  import type { Card } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import { address } from "../../../components/address.svelte.ts";
  import Button from "../../../ui/Button.svelte";
  import ConfirmButton from "../../../ui/ConfirmButton.svelte";
  import Headline from "../../../ui/Headline.svelte";
  import QrCode from "../../../ui/QrCode.svelte";
  import PrintButton from "../PrintButton.svelte";

  interface Props {
    cards: Card[];
    className: string;
    /** Where to go while the cards wait. */
    back: string;
    ondone: () => void;
  }

  let { cards, className, back, ondone }: Props = $props();
</script>

<section class="card stack centred unprinted">
  <Headline>{t("page.card.ready", { count: cards.length })}</Headline>
  <p>{t("page.card.printNow")}</p>
  {#if address.unreachable}<p class="problem">{t("page.card.unreachable")}</p>{/if}
  <p class="row centred">
    <PrintButton />
    <ConfirmButton warning={t("page.card.doneWarning")} sure={t("page.card.doneSure")} onconfirm={ondone}>
      {t("page.card.done")}
    </ConfirmButton>
    <Button tone="quiet" href={back}>{t("page.card.later")}</Button>
  </p>
</section>
<ul class="bare" aria-label={t("page.card.list")}>
  {#each cards as { playerId, name, code } (playerId)}
    <li>
      <div>
        <h2><bdi translate="no">{name}</bdi></h2>
        <bdi translate="no">{className}</bdi>
        <small>{t("page.card.how", { address: address.short })}</small>
      </div>
      <QrCode text="{address.root}/card#{code}" label={t("page.card.qrCode", { name })} />
      <b dir="ltr" translate="no">{code.replace(/(.{4})(?!$)/g, "$1-")}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 85mm), 1fr));
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 28mm;
    align-content: space-between;
    gap: 1mm 3mm;
    min-height: 49mm;
    padding: 4mm;
    border: 1px dashed #777;
    background: white;
    color: var(--ink);
    font-size: 11pt;
    break-inside: avoid;
  }
  h2 {
    font-size: 15pt;
  }
  small {
    display: block;
    margin-top: 1.5mm;
    font-size: 9pt;
  }
  b {
    grid-column: 1 / -1;
    font-size: 19pt;
    letter-spacing: 0.06em;
    text-align: center;
  }
  @media print {
    ul {
      grid-template-columns: 1fr 1fr;
    }
    .unprinted {
      display: none;
    }
  }
</style>
