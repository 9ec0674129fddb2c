import { LIMITS, type Group, type Progress, type PupilRound } from "@numberhall/protocol";
import { DAY_MS } from "@numberhall/rules";
import { session } from "../../../app/session.svelte.ts";
import { dateText, t } from "../../../app/text.ts";
import { workbookOfSheets, type Cell } from "../../../components/workbook.ts";
import { coachingParts, GAMES, partsOf } from "../../../games/registry.ts";
import { saveFile } from "../../../ui/save-file.ts";
import { localDate } from "../group.ts";
import { homeworkOf, roundTitle } from "./progress.ts";

const figures = coachingParts()?.figures ?? [];

function roundRow(name: string, round: PupilRound): Cell[] {
  const { at, game, homework, outcome, moves, accuracy, habit } = round;
  return [
    name,
    localDate(at),
    t("page.sheet.setting", { homework: homework !== undefined }),
    roundTitle(round),
    t(GAMES[game].title),
    t("page.progress.outcome", { outcome, graded: !!GAMES[game].graded }),
    moves,
    accuracy,
    ...figures.map(({ of }) => of(round)),
    habit && partsOf(game, "review")?.coaching?.diagnosis(habit),
  ];
}

export async function saveProgress(
  { id, name: title }: Group,
  progress: Progress,
  span: readonly number[],
): Promise<void> {
  const pupils = progress.pupils.toSorted((a, b) => a.name.localeCompare(b.name));
  const rounds: Cell[][] = [];
  for (const [index, { playerId, name }] of pupils.entries()) {
    // A large class would otherwise run into the limit on requests.
    if (index > LIMITS.requestBurst / 2)
      await new Promise((resolve) => setTimeout(resolve, 1000 / LIMITS.requestsPerSecond));
    const answer = await session.ask("group:rounds", { id, playerId });
    if (!answer.ok) return;
    rounds.push(...answer.rounds.toReversed().map((round) => roundRow(name, round)));
  }
  const headings = (...columns: string[]): string[] =>
    columns.map((column) => t("page.sheet.heading", { column }));
  const played = span.filter((week) => pupils.some(({ weeks }) => weeks.some((each) => each.week === week)));
  const weekOf = (week: number): string => dateText(week * DAY_MS, { dateStyle: "medium", timeZone: "UTC" });
  const blob = await workbookOfSheets([
    {
      name: t("page.sheet.weeks"),
      headings: [
        ...headings("name", "recent"),
        ...played.map((week) => t("page.sheet.week", { day: weekOf(week) })),
      ],
      rows: pupils.map(({ name, recent, weeks }) => [
        name,
        recent,
        ...played.map((week) => weeks.find((each) => each.week === week)?.accuracy),
      ]),
    },
    {
      name: t("page.challenges.title", { kind: "class" }),
      headings: headings("name", "title", "closes", "state", "score"),
      rows: pupils.flatMap((pupil) =>
        homeworkOf(progress, pupil).map(({ title, closesAt, state, played, score }) => [
          pupil.name,
          title,
          localDate(closesAt),
          t("page.progress.state", { state }),
          played > 0 ? score : null,
        ]),
      ),
    },
    {
      name: t("page.progress.rounds"),
      headings: [
        ...headings("name", "when", "setting", "title", "game", "outcome", "moves", "accuracy"),
        ...figures.map(({ heading }) => t(heading)),
        ...headings("habit"),
      ],
      rows: rounds,
    },
  ]);
  saveFile(blob, `${title}.xlsx`);
}
