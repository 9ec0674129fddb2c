import { expect, test } from "./testing/fixtures.ts";
import { found, go } from "./testing/groups.ts";
import { marker, moveMarker, press } from "./testing/play.ts";

test("a lesson with a teacher's own question goes by link to another teacher, who tries it", async ({
  visit,
}) => {
  const author = await visit();
  await found(author, "Ms Rao", "Otters", "A class");
  await press(author, "Plan a lesson", "Add your own questions");
  await author.getByRole("textbox", { name: "Question" }).fill("How tall is the door?");
  await author.getByRole("textbox", { name: "Answer" }).fill("204");
  await press(author, "Use 1 in the lesson", "Remove round 1");
  await author.getByLabel("Title").fill("Doors");
  await author.getByLabel("To ask at the end").fill("What did you compare it with?");
  await press(author, "Save the lesson");
  await author.getByRole("article", { name: "Doors" }).getByText("Rounds (1) and questions").click();
  await press(author, "Share by link");
  const { hash } = new URL(await author.getByLabel("This link holds the whole lesson").inputValue());

  const colleague = await visit(`/lesson${hash.slice(0, -12)}`);
  await expect(colleague.getByText("Its end was cut off")).toBeVisible();
  await colleague.goto("/");
  await found(colleague, "Mr Li", "Herons", "A class");
  await go(colleague, "All lessons");
  await press(colleague, "Add from a link");
  await colleague.getByLabel("Paste a lesson’s link").fill(`https://another-school.example/lesson${hash}`);
  await press(colleague, "Look at the lesson", "Add to my lessons", "Try it: Doors");
  await expect(marker(colleague)).toBeVisible();
  await moveMarker(colleague, 0.5);
  await press(colleague, /^Lock/);
  const answers = colleague.getByRole("region", { name: "The class’s answers" });
  await expect(answers.getByRole("img", { name: /204.*Too low/ })).toBeVisible({ timeout: 30_000 });
  await press(colleague, "Put it on the big screen", "Finish the lesson", "Stop trying");
  await expect(colleague.getByRole("region", { name: "Your lessons" })).toBeVisible();
});
