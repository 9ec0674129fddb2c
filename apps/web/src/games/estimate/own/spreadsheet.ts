// From the table picker's rows to a set's, and from a set to the cells of a workbook.

import { NO_COLUMN, type Picked, type PickedRow } from "../../../components/table/pick.ts";
import type { Cells } from "../../../components/table/table.ts";
import { holdsNumbers } from "./columns.ts";
import { markShownBy, readNumber, typedOf, type Mark, type Quantity, type Typed } from "./numbers.ts";
import { isBlank, newRow, NOTHING, NUMBER_FIELDS, readRow, type QuestionSet, type Row } from "./set.ts";

/** An answer that is this many times smaller than its line was probably meant in thousands or millions. */
const OFF_SCALE = 1_000;

function quantityIn(typed: Typed | undefined): Quantity | undefined {
  const reading = typed && readNumber(typed);
  return reading?.problem ? undefined : reading;
}

/** A sheet may show an answer as 35% beside ends of 0 and 1, which are then 0% and 100%. */
function onOneScale(row: Row): Row {
  const [answer, min, max] = NUMBER_FIELDS.map((field) => quantityIn(row[field]));
  if (!answer || !min || !max) return row;
  const areBare = min.unit === "" && max.unit === "";
  const holds = (times: number): boolean =>
    min.value * times <= answer.value && answer.value <= max.value * times;
  if (answer.unit === "%" && areBare && !holds(1) && holds(100)) {
    const percent = ({ value }: Quantity): Typed =>
      typedOf({ value: Number((value * 100).toPrecision(15)), unit: "" });
    return { ...row, min: percent(min), max: percent(max) };
  }
  const size = Math.abs(answer.value);
  const isOff =
    answer.unit === ""
      ? max.unit === "%" && size < 1 && max.value > 1
      : areBare && size * OFF_SCALE < max.value - min.value;
  return isOff && size > 0 ? { ...row, doubt: "scale" } : row;
}

/** Where commas part the cells, one inside a number parts that too. The pieces are joined again, and the row is doubted. */
function rejoined(
  picked: Picked,
  headings: Cells,
  body: readonly Cells[],
): (cells: Cells) => Cells | undefined {
  const [text = NO_COLUMN, answer = NO_COLUMN] = picked.columns;
  if (picked.separator !== "," || answer === NO_COLUMN) return () => undefined;
  const isHeaded = headings.filter(Boolean).length > 1;
  const isKnown = (column: number): boolean =>
    (isHeaded && !!headings[column]) || picked.columns.includes(column);
  const [, , , min = NO_COLUMN, max = NO_COLUMN] = picked.columns;
  const isOwnColumn = isKnown(answer + 1) && holdsNumbers(body, answer + 1);
  return (cells) => {
    const spills = isHeaded && cells.findLastIndex(Boolean) > headings.findLastIndex(Boolean);
    const hasEnds = answer + 1 === min && !!cells[max];
    if (
      /\d$/.test(cells[answer] ?? "") &&
      /^\d/.test(cells[answer + 1] ?? "") &&
      (spills || !(isOwnColumn || hasEnds))
    ) {
      let end = answer + 2;
      while (!isOwnColumn && /^\d{3}(?!\d)/.test(cells[end] ?? "")) end++;
      return cells.toSpliced(answer, end - answer, cells.slice(answer, end).join());
    }
    const mayBeOneNumber =
      !isHeaded && answer === text + 1 && /\d$/.test(cells[text] ?? "") && /^\d/.test(cells[answer] ?? "");
    return spills || mayBeOneNumber ? cells : undefined;
  };
}

/** The rows that are ticked, whether or not they make a question yet, and the title above them. */
export function importedFrom(picked: Picked): { title: string; rows: Row[] } {
  const start = picked.rows.findIndex(({ remark }) => remark !== "heading");
  const above = picked.rows.slice(0, Math.max(0, start)).map(({ cells }) => cells);
  const headings = above.at(-1) ?? [];
  const taken = picked.rows.filter(({ isTaken }) => isTaken);
  const rejoin = rejoined(
    picked,
    headings,
    taken.map(({ cells }) => cells),
  );
  // "Answer (km)" gives the unit of the whole column.
  const [, usualUnit = ""] =
    /[(（[]([^\s()（）]{1,4})[)）\]]$/.exec(headings[picked.columns[1] ?? NO_COLUMN] ?? "") ?? [];

  const written = taken.flatMap(({ cells, isNumber }) =>
    [1, 3, 4].flatMap((field) => {
      const column = picked.columns[field] ?? NO_COLUMN;
      return isNumber[column] ? [] : (cells[column] ?? []);
    }),
  );
  const mark = markShownBy(written);

  function rowOf({ cells, isNumber, number }: PickedRow): Row {
    const joined = rejoin(cells);
    const [text, answer, unit, min, max] = picked.columns.map((column): Typed => {
      const known: Mark | undefined = isNumber[column] ? "." : mark;
      return { text: (joined ?? cells)[column] ?? "", ...(known && { mark: known }) };
    });
    const given = (typed?: Typed): Typed | undefined =>
      typed?.text && !NOTHING.test(typed.text) ? typed : undefined;
    const row = onOneScale(
      newRow({
        text: text?.text,
        answer,
        unit: given(unit)?.text ?? (quantityIn(answer)?.unit ? "" : usualUnit),
        min: given(min),
        max: given(max),
        ...(joined && { doubt: "split" }),
      }),
    );
    const origin = { number, text: cells.filter(Boolean).join(picked.separator === "," ? "," : " | ") };
    return readRow(row).fault ? { ...row, origin } : row;
  }

  const [title] = above.filter(
    (cells) => cells.filter(Boolean).length === 1 && !/^sep=/.test(cells.join("")),
  );
  return { title: picked.width > 1 ? (title?.find(Boolean) ?? "") : "", rows: taken.map(rowOf) };
}

/** In the order of `FIELDS`. A row that needs mending is written as it was typed. */
export function cellsOf({ rows }: Pick<QuestionSet, "rows">): (string | number | undefined)[][] {
  return rows
    .filter((row) => !isBlank(row))
    .map((row) => {
      const { question } = readRow(row);
      if (question) return [question.text, question.answer, question.unit, question.min, question.max];
      const cell = (typed?: Typed): string | number | undefined => {
        const quantity = quantityIn(typed);
        return quantity?.unit === "" && Number.isFinite(quantity.value) ? quantity.value : typed?.text;
      };
      return [row.text, cell(row.answer), row.unit, cell(row.min), cell(row.max)];
    });
}
