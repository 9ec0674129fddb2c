import { formatNumber, message } from "../../app/text.ts";
import { timeText, type Board } from "../../components/boards/board.ts";

export const daily: Board<"daily"> = {
  name: "daily",
  title: message("page.daily.short"),
  about: message("page.daily.about"),
  empty: message("page.daily.empty"),
  columns: [
    { label: message("page.daily.score"), main: true, cell: ({ score }) => formatNumber(score) },
    { label: message("page.daily.time"), cell: ({ timeMs }) => timeText(timeMs) },
  ],
  query: () => ({ board: "daily" }),
};
