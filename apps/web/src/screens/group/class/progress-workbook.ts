import { LIMITS, type Group, type PupilProgress, type PupilRound } from "@numberhall/protocol";
import { DAY_MS } from "@numberhall/rules";
import { session } from "../../../app/session.svelte.ts";
import { dateText, t } from "../../../app/text.ts";
import { localDate } from "../../../components/local-date.ts";
import { workbookOfSheets, type Cell } from "../../../components/workbook.ts";
import { coachingParts, GAMES, partsOf } from "../../../games/registry.ts";
import { saveFile } from "../../../ui/save-file.ts";
import { endingText, homeworkOf, roundTitle, withNamesakes, type Homework } from "./progress.ts";

const figures = coachingParts()?.figures ?? [];

function roundRow(name: string, round: PupilRound): Cell[] {
  const { at, game, homework, moves, accuracy, habit } = round;
  return [
    name,
    localDate(at),
    t("page.sheet.setting", { homework: homework !== undefined }),
    roundTitle(round),
    t(GAMES[game].title),
    endingText(round),
    moves,
    accuracy,
    ...figures.map(({ of }) => of(round)),
    habit && partsOf(game, "review")?.coaching?.diagnosis(habit),
  ];
}

function homeworkRow(name: string, { title, closesAt, status, played, finished, score }: Homework): Cell[] {
  const scored = status !== "not-begun" && played > 0 ? score : null;
  return [name, title, localDate(closesAt), t("page.progress.state", { state: status }), scored, finished];
}

/** All three sheets come from one answer for each pupil, so they agree even while results arrive. */
export async function saveProgress(group: Group, listed: readonly PupilProgress[]): Promise<void> {
  const { id, name: title } = group;
  const [pupils, homework, rounds]: [PupilProgress[], Cell[][], Cell[][]] = [[], [], []];
  for (const [index, { playerId }] of listed.toSorted((a, b) => a.name.localeCompare(b.name)).entries()) {
    // A large class would otherwise run into the limit on requests.
    if (index > LIMITS.requestBurst / 2)
      await new Promise((resolve) => setTimeout(resolve, 1000 / LIMITS.requestsPerSecond));
    const answer = await session.ask("group:rounds", { id, playerId });
    if (!answer.ok) return;
    for (const pupil of withNamesakes(group, answer.progress).pupils) {
      pupils.push(pupil);
      homework.push(...homeworkOf(answer.progress, pupil).map((mark) => homeworkRow(pupil.name, mark)));
      rounds.push(...answer.rounds.toReversed().map((round) => roundRow(pupil.name, round)));
    }
  }
  const headings = (...columns: string[]): string[] =>
    columns.map((column) => t("page.sheet.heading", { column }));
  const played = [...new Set(pupils.flatMap(({ weeks }) => weeks.map(({ week }) => week)))].sort(
    (a, b) => a - b,
  );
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
      headings: [...headings("name", "title", "closes", "state", "score"), t("page.sheet.finished")],
      rows: homework,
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
