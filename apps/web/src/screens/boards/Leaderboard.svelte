<!-- @component The public boards. An address that names none opens on one that has the visitor's own row. -->
<script lang="ts">
  import { DAILY_ID } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import type { Choices } from "../../components/boards/board.ts";
  import { partsOf } from "../../games/registry.ts";
  import Icon from "../../ui/Icon.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Boards from "./Boards.svelte";
  import { openingChoices } from "./opening.ts";

  async function findOwn(): Promise<Choices> {
    if (location.search) return {};
    await session.device.restored();
    const [own, daily] = await Promise.all([
      session.client.request("player:history", {}),
      session.client.request("challenge:get", { id: DAILY_ID }),
    ]);
    if (!own.ok || !daily.ok) return {};
    return openingChoices(
      (game) => partsOf(game, "records")?.boards ?? [],
      own.history,
      daily.challenge,
      Date.now(),
    );
  }
</script>

<h1 class="inline narrow">
  <Tile tilt={-6}><Icon name="trophy" /></Tile>
  {t("page.boards.title")}
</h1>
<Loading load={findOwn}>{#snippet children(opening)}<Boards {opening} />{/snippet}</Loading>

<style>
  h1 {
    --width: 46rem;
    gap: 0.4em;
    margin-bottom: -0.3rem;
  }
</style>
