<script lang="ts">
  import type { Answer, Role } from "@numberhall/protocol";
  import type { GameName } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import RoomCode from "../../components/RoomCode.svelte";
  import { GAMES } from "../../games/registry.ts";
  import Switch from "../../ui/Switch.svelte";

  interface Props {
    code: string;
    /** Null for a Party match. */
    game: GameName | null;
    /** The name of the room's group, which knows what its members are called. */
    group?: string;
    nameless: boolean;
    /** They made this classroom, and are coming back to it. */
    teaches?: boolean;
  }

  let { code, game, group, nameless, teaches }: Props = $props();
  let as: Role = $derived(teaches ? "spectator" : "player");

  async function enter(name: string): Promise<Answer<"room:join">> {
    const [{ client }, room] = [session, code];
    const joined = await client.request("room:join", { code: room, name, as });
    // A big screen in another tab may have taken the seat first, under its own name.
    if (joined.ok && name && !group && joined.room.you.name !== name)
      void client.request("room:rename", { code: room, playerId: joined.room.you.id, name });
    return joined;
  }
</script>

<section class="card stack centred">
  <div class="code"><RoomCode {code} /></div>
  <h1>{t("page.join.invited", { game: group ?? (game ? t(GAMES[game].title) : t("page.party.name")) })}</h1>
  {#if nameless}<p>{t("page.join.surpriseName")}</p>{/if}
  <NameForm
    action={as === "player" ? t("page.join.action") : t("page.join.watch")}
    nameless={nameless || group !== undefined}
    hosted
    {enter}
  />
  <Switch
    label={t("page.join.justWatch")}
    checked={as === "spectator"}
    onchange={(on) => (as = on ? "spectator" : "player")}
  />
</section>

<style>
  .code {
    font-size: clamp(1.75rem, 9vw, 2.75rem);
    line-height: 1;
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
