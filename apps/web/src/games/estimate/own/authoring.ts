import type { Authoring } from "../../game.ts";
import { questionsIn } from "./link.ts";
import List from "./QuestionList.svelte";
import Chooser from "./SetChooser.svelte";
import Sets from "./SetsPage.svelte";

export default {
  game: "estimate",
  Sets,
  Chooser,
  List,
  arePlayable: (questions) => questionsIn(questions) !== undefined,
} satisfies Authoring;
