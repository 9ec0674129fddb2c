import { LEVELS, RATED_GAMES_A_DAY, type Level } from "@numberhall/rules";
import { formatNumber, message, t } from "../../../app/text.ts";
import { chosen, type Board, type Choices } from "../../../components/boards/board.ts";

const USUAL = { level: "perfect" } as const;

const levelIn = ({ level }: Choices): Level => chosen(LEVELS, level) ?? USUAL.level;

export const rating: Board<"rating"> = {
  name: "rating",
  title: message("page.sum15.rating.title"),
  about: message("page.sum15.rating.about", { games: RATED_GAMES_A_DAY }),
  empty: message("page.sum15.rating.empty"),
  columns: [
    { label: message("page.sum15.rating.title"), main: true, cell: ({ rating }) => formatNumber(rating) },
    { label: message("page.sum15.games"), cell: ({ games }) => formatNumber(games) },
  ],
  query: () => ({ board: "rating" }),
  own: ({ history }) => (history.rating ? {} : undefined),
};

export const computer: Board<"computer"> = {
  name: "computer",
  title: message("page.sum15.computer.title"),
  about: message("page.sum15.computer.about"),
  empty: message("page.sum15.computer.empty"),
  columns: [
    { label: message("page.sum15.computer.won"), main: true, cell: ({ won }) => formatNumber(won) },
    { label: message("page.sum15.computer.drew"), cell: ({ drew }) => formatNumber(drew) },
    { label: message("page.sum15.computer.lost"), cell: ({ lost }) => formatNumber(lost) },
  ],
  usual: USUAL,
  filters: (choices) => [
    {
      name: "level",
      label: t("page.sum15.computer.level"),
      options: LEVELS.map((level) => ({ value: level, label: t("page.bots.level", { level }) })),
      value: levelIn(choices),
    },
  ],
  query: (choices) => ({ board: "computer", level: levelIn(choices) }),
  own({ history }) {
    const level = LEVELS.findLast((each) => history.versus[each]);
    return level && { level };
  },
};
