import {
  boardIn,
  handOf,
  labelOf,
  MAGIC_SQUARE,
  signOf,
  squareOf,
  targetOf,
  tilesOf,
  winningLine,
  type Board,
  type Sum15Settings,
} from "@numberhall/rules/sum15";
import { message } from "../../app/text.ts";
import type { Beat, Storyboard, Thing } from "../../components/example/storyboard.ts";

const DEALT = { tiles: [2, 3, 5, 7, 8, 9, 11, 13, 14, 16, 17, 20], target: 29 };
/** The first mover wins each of these with their last pick. */
const PICKS = { three: [8, 5, 4, 9, 3], any: [7, 5, 8], dealt: [7, 14, 9, 5, 13] };

function picksOn(board: Board): number[] {
  const square = squareOf(board);
  if (!square) return board === "any" ? PICKS.any : PICKS.dealt;
  return PICKS.three.map((classic) => square[MAGIC_SQUARE.findIndex((each) => each === classic)] ?? classic);
}

function faceOf(board: Board, value: number): Thing {
  const label = labelOf(board, value);
  return typeof label === "string" ? { expression: label } : { text: label };
}

export function sum15Example({
  rule = "three",
  tiles,
}: Partial<Pick<Sum15Settings, "rule" | "tiles">>): Storyboard {
  const board = boardIn({ settings: { rule, tiles }, dealt: tiles === "dealt" ? DEALT : undefined });
  const kind = tiles === "dealt" || tiles === "products" ? tiles : rule;
  const [pool, picks] = [tilesOf(board), picksOn(board)];
  const line = winningLine(board, handOf(picks, 0)) ?? [];
  const spacing = 19 / pool.length;
  const xOf = (held: number): number => 5.4 + 3 * held;
  const deal = pool.map((value, index): Beat => ({
    [`tile${value}`]: {
      ...faceOf(board, value),
      tone: "cream",
      x: 0.5 + spacing * (index + 0.5),
      y: 4,
      size: spacing / (board === "tenths" ? 2.1 : 1.8),
    },
  }));
  const moves = picks.map((value, index): Beat => ({
    [`tile${value}`]: {
      x: xOf(Math.floor(index / 2)),
      y: index % 2 ? 1.4 : 6.6,
      size: 1.1,
      tone: index % 2 ? "pink" : "sky",
    },
  }));
  const win = handOf(picks, 0).map((value, held): Beat => ({
    [`tile${value}`]: line.includes(value) ? { tone: "sun" } : {},
    [`sign${held}`]: {
      text: held + 1 < line.length ? signOf(board) : "=",
      x: xOf(held + 0.5),
      y: 6.6,
      size: 1.2,
    },
  }));
  const merged = (beats: Beat[]): Beat => beats.reduce((all, beat) => ({ ...all, ...beat }));
  return {
    title: message("page.sum15.title"),
    text: message("page.sum15.example", { kind, target: targetOf(board) }),
    beats: [
      {
        panda: { character: "panda", x: 2.2, y: 1.4 },
        fox: { character: "fox", x: 2.2, y: 6.6 },
        target: { text: targetOf(board), tone: "mint", x: 17.4, y: 6.6, size: 1.2 },
        ...merged(deal),
      },
      ...moves,
      {
        ...merged(win),
        target: { x: xOf(line.length) + 0.2 },
        cup: { art: "trophy", x: xOf(line.length + 1), y: 6.6, size: 1.9 },
      },
    ],
  };
}
