import type { Group, ProgressFile, PupilProgress, PupilRound } from "@numberhall/protocol";
import { DAY_MS, TOPICS, topicTitle } from "@numberhall/rules";
import { dateText, t } from "../../../app/text.ts";
import { localDate } from "../../../components/local-date.ts";
import { workbookOfSheets, type Cell } from "../../../components/workbook.ts";
import { coachingOf, habitText } from "../../../games/coaching.ts";
import { GAMES } from "../../../games/registry.ts";
import { endingText, homeworkOf, roundTitle, withNamesakes, type Homework } from "./progress.ts";
import { byName, cellOf } from "./topics.ts";

const figures = coachingOf().flatMap((coaching) => coaching.figures);

function roundRow(name: string, round: PupilRound): Cell[] {
  const { at, game, homework, practice, moves, accuracy, habit, topic, level } = round;
  return [
    name,
    localDate(at),
    practice ? t("page.practise.round") : t("page.sheet.setting", { homework: homework !== undefined }),
    roundTitle(round),
    t(GAMES[game].title),
    endingText(round),
    moves,
    accuracy,
    ...figures.map(({ of }) => of(round)),
    habit && habitText(habit),
    topic && t(topicTitle(topic)),
    level,
  ];
}

function topicRows(pupil: PupilProgress): Cell[][] {
  return TOPICS.map((topic) => {
    const { level, subject, state, misconception, rounds, accuracy } = cellOf(pupil, topic);
    return [pupil.name, t(topicTitle(topic)), level, subject, state, misconception, rounds, accuracy];
  });
}

function homeworkRow(name: string, { title, closesAt, status, played, finished, score }: Homework): Cell[] {
  const scored = status !== "not-begun" && played > 0 ? score : null;
  return [name, title, localDate(closesAt), t("page.progress.state", { state: status }), scored, finished];
}

/** `json` is the server's `ProgressFile`. Unlike that, the workbook is in the page's language and on this device's clock. */
export function progressWorkbook(group: Group, json: string): Promise<Blob> {
  const file = JSON.parse(json) as ProgressFile;
  const pupils = byName(withNamesakes(group, file.progress).pupils);
  const homework = pupils.flatMap((pupil) =>
    homeworkOf(file.progress, pupil).map((mark) => homeworkRow(pupil.name, mark)),
  );
  const roundsOf = new Map(pupils.map(({ playerId }) => [playerId, [] as PupilRound[]]));
  for (const round of file.rounds) roundsOf.get(round.playerId)?.push(round);
  const rounds = pupils.flatMap(
    ({ playerId, name }) => roundsOf.get(playerId)?.map((round) => roundRow(name, round)) ?? [],
  );
  const headings = (...columns: string[]): string[] =>
    columns.map((column) => t("page.sheet.heading", { column }));
  const played = [...new Set(pupils.flatMap(({ weeks }) => weeks.map(({ week }) => week)))].sort(
    (a, b) => a - b,
  );
  const weekOf = (week: number): string => dateText(week * DAY_MS, { dateStyle: "medium", timeZone: "UTC" });
  return workbookOfSheets([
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
        t("page.topics.topic"),
        t("page.topics.level"),
      ],
      rows: rounds,
    },
    {
      name: t("page.topics.title"),
      headings: [
        ...headings("name"),
        t("page.topics.topic"),
        t("page.topics.level"),
        t("page.parents.heading", { column: "level" }),
        ...headings("state"),
        t("page.topics.misconception"),
        t("page.progress.rounds"),
        ...headings("recent"),
      ],
      rows: pupils.flatMap(topicRows),
    },
  ]);
}
