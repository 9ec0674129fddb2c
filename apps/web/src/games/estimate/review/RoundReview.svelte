<script lang="ts">
  import { playerIn } from "../../../components/players.ts";
  import type { InRound } from "../../game.ts";
  import Answers from "./Answers.svelte";

  let { room, round }: InRound<"estimate"> = $props();
  const rows = $derived(
    round.reveals.map((reveal, index) => {
      const { subjectId } = reveal.question;
      return {
        reveal,
        mark: round.marks?.[index],
        subject: subjectId ? playerIn(room, subjectId) : undefined,
      };
    }),
  );
</script>

<Answers {rows} player={room.you} />
