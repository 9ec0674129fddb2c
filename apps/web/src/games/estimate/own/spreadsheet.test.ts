import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import writeXlsxFile, { type SheetData } from "write-excel-file/universal";
import { pick, type Choices } from "../../../components/table/pick.ts";
import { sourceOfFile } from "../../../components/table/source.ts";
import type { Source } from "../../../components/table/table.ts";
import { workbookOfSheets } from "../../../components/workbook.ts";
import { FIELDS, QUESTION_FIELDS } from "./columns.ts";
import { newRow, readRow, readyPart, rowOf, withMark, type Row } from "./set.ts";
import { cellsOf, importedFrom } from "./spreadsheet.ts";

const picked = (source: Source | string, choices: Choices = {}) =>
  pick(typeof source === "string" ? { text: source } : source, choices, QUESTION_FIELDS);
const opened = async (blob: Blob) => sourceOfFile(new File([blob], "quiz.xlsx"));
const workbook = async (rows: SheetData) =>
  opened(await writeXlsxFile(rows, { dateFormat: "d-mmm" }).toBlob());

function summaryOf(row: Row): string {
  const { question, fault } = readRow(row);
  if (!question) return `row ${row.origin?.number}: ${fault?.problem}`;
  const ends = row.min && row.max ? ` in ${question.min}..${question.max}` : "";
  return `${question.text} ${question.answer}${question.unit ?? ""}${ends}`;
}

/** What would be added, or else what the host is asked first. */
function outcome(source: Source | string, choices?: Choices) {
  const table = picked(source, choices);
  return table.problem ?? table.open ?? importedFrom(table).rows.map(summaryOf);
}

afterEach(() => vi.unstubAllGlobals());

describe("a table of questions", () => {
  test("gives the same questions with any separator, line end, title, headings or order of columns", () => {
    const rows = [["A?", "1,5"], ["B?", "1.5"], [], ["C, or D?", "1 200"], ["E?", "35%"], ["F?", "1,200"]];
    const known = [
      "Question|Answer",
      "PREGUNTA|Respuesta correcta",
      "Frage:|Lösung",
      "السؤال|الإجابة",
      "题目|正确答案",
      "Domanda|Risposta",
    ];
    for (const separator of [",", ";", "\t", "|"])
      for (const end of ["\n", "\r\n"])
        for (const headings of [[], ...known.map((each) => [each.split("|")])])
          for (const title of [[], [["Pub quiz 2024"], []]])
            for (const isSwapped of [false, true]) {
              const table = [...title, ...headings, ...rows].map((cells) =>
                isSwapped ? cells.toReversed() : cells,
              );
              const quoted = (cell: string) => (cell.includes(separator) ? `"${cell}"` : cell);
              const text = table.map((cells) => cells.map(quoted).join(separator)).join(end);
              expect(outcome(text), text).toEqual([
                "A? 1.5",
                "B? 1.5",
                "C, or D? 1200",
                "E? 35%",
                `row ${table.length}: ambiguous`,
              ]);
            }
  });

  test.each([
    ["A?;1,200\nB?;2,5", ["A? 1.2", "B? 2.5"]],
    ["A?;1.200\nB?;2,5", ["A? 1200", "B? 2.5"]],
    ["A?;1,200\nB?;2,500,000", ["A? 1200", "B? 2500000"]],
    ["A?;1.200\nB?;1,300", ["row 1: ambiguous", "row 2: ambiguous"]],
    ["No.;Question;Answer\n1.1;A?;1,200", ["row 2: ambiguous"]],
    [
      "In 1969, how many? 3\nHow cold, at most? -89,2 °C\nHow far? - 5 km",
      ["In 1969, how many? 3", "How cold, at most? -89.2°C", "How far? 5km"],
    ],
    ["Everest: 8,849\nK2: 8,611.5", ["Everest 8849", "K2 8611.5"]],
    ["1\tLegs of a spider\t8\tlegs\n2\tA mile\t1.6\tkm", ["Legs of a spider 8legs", "A mile 1.6km"]],
    ["Spider\t0\t8\t20\nMile\t1\t1.6\t3", ["Spider 8 in 0..20", "Mile 1.6 in 1..3"]],
    ["Question no.,Question,Points,Answer (km),Notes\n1,A?,10,42,Hard", ["A? 42km"]],
    [
      "Question;Answer;Unit;Min;Max\nA?;35%;;0;100\nB?;35%;;0;1\nC?;35;-;10%;50%\nD?;7;;n/a;",
      ["A? 35% in 0..100", "B? 35% in 0..100", "C? 35% in 10..50", "D? 7"],
    ],
  ])("reads %j", (text, questions) => expect(outcome(text)).toEqual(questions));

  test("names each bad row by its number, and keeps all of it", () => {
    const lines = [
      "Question;Answer;Unit;From;To",
      "Capital?;Paris",
      "",
      "No answer?",
      ";12",
      `${"Long ".repeat(40)};3`,
      "Outside?;30;;0;10",
      "Far?;5 km;m",
      "People?;3 million;;0;10000000",
      "Share?;0.35;;0%;100%",
      "Huge?;1e20",
    ];
    const faults = [
      "2: words",
      "4: empty",
      "5: rules",
      "6: rules",
      "7: rules",
      "8: units",
      "9: scale",
      "10: scale",
      "11: rules",
    ];
    expect(outcome(lines.join("\n"))).toEqual(faults.map((fault) => `row ${fault}`));
    expect(importedFrom(picked(lines.join("\n"))).rows[0]).toMatchObject({
      text: "Capital?",
      answer: { text: "Paris" },
    });
  });

  test.each([
    ["Question,Answer\nA?,1,5\nB?,2", ["row 2: split", "B? 2"]],
    ["Question,Answer,Unit\nA?,1,5\nB?,2,m", ["row 2: split", "B? 2m"]],
    ["Question,Answer,Min,Max\nA?,1,5,0,10\nB?,2,0,10", ["row 2: split", "B? 2 in 0..10"]],
    ["A?,1,200,000\nB?,2\nC?,3", ["row 1: split", "B? 2", "C? 3"]],
    ["Question,Answer\nFrom 1,500 m,7\nB?,2", ["row 2: split", "B? 2"]],
    ["Everest 8,849\nDenali 6,190", ["row 1: split", "row 2: split"]],
  ])("takes no piece of a number that a comma split in %j", (text, questions) => {
    expect(outcome(text)).toEqual(questions);
  });

  test("asks which of two columns holds the answers, and whether a total is a question", () => {
    expect(outcome("A?\t8\t10\nB?\t3\t20")).toBe("columns");
    expect(outcome("A?\t8\t10\nB?\t3\t20", { columns: [0, 2, -1, -1, -1] })).toEqual(["A? 10", "B? 20"]);
    expect(outcome("A?\t8\nB?\t3\nTotal\t11")).toBe("rows");
  });

  test("keeps the rows past what a room takes", () => {
    const { rows } = importedFrom(picked(Array.from({ length: 60 }, (_, at) => `Q${at}?\t${at}`).join("\n")));
    expect([rows.length, readyPart({ title: "", rows }).questions.length]).toEqual([60, 50]);
  });

  test("is settled by one choice of mark for a whole row", () => {
    const [row] = importedFrom(picked("Question;Answer;Min;Max\nA?;1,200 km;1,000;2,000")).rows;
    expect([".", ","].map((mark) => summaryOf(withMark(row, mark as ".")))).toEqual([
      "A? 1200km in 1000..2000",
      "A? 1.2km in 1..2",
    ]);
  });
});

test("a workbook's numbers are never ambiguous, and settle nothing about its text", async () => {
  const percent = (value: number) => ({ value, format: "0%" });
  const source = await workbook([
    ["Question", "Answer", "Min", "Max"],
    ["A?", 1.234],
    ["B?", "1.200"],
    ["C?", percent(0.35), percent(0.1), percent(0.5)],
    ["D?", percent(0.35), 0, 1],
    ["E?", { value: 0.75, format: "# ?/?" }],
    ["F?", new Date("2025-01-02")],
    ["G?", { value: -1.125, format: '0.000" m"' }],
  ]);
  expect(outcome(source)).toEqual([
    "A? 1.234",
    "row 3: ambiguous",
    "C? 35% in 10..50",
    "D? 35% in 0..100",
    "E? 0.75",
    "row 7: date",
    "G? -1.125m",
  ]);
});

test.each(["en", "es", "fr", "de", "pt", "ar", "hi", "zh"])(
  "an export in %s imports again unchanged, and holds no formula",
  async (lang) => {
    vi.stubGlobal("document", { documentElement: { lang } });
    const { page } = JSON.parse(readFileSync(`packages/messages/${lang}.json`, "utf8")) as {
      page: { sets: { field: string } };
    };
    const headings = [...page.sets.field.matchAll(/\w+ \{([^{}]+)\}/g)].map(([, heading]) => heading);
    expect(headings).toHaveLength(FIELDS.length);
    const texts = ['=HYPERLINK("x")', "+1 <b>&amp;</b>", '@A1, "so"; _x0041_', "007", "1/2", "ما هو؟"];
    const set = {
      title: "=Questions & answers, 3/4",
      rows: [
        ...texts.map((text, at) =>
          rowOf({ text, answer: 1.234, min: -at, max: 1000, unit: ["=A1", "%", "-"][at] }),
        ),
        newRow({ text: "Suggested?", answer: { text: "1/3" } }),
        newRow({ text: "Unfinished?", answer: { text: "1,200" } }),
      ],
    };
    const blob = await workbookOfSheets([{ title: set.title, headings, rows: cellsOf(set) }]);
    const sheet = strFromU8(unzipSync(new Uint8Array(await blob.arrayBuffer()))["xl/worksheets/sheet1.xml"]);
    expect(sheet).not.toMatch(/<f[ >]/);
    const again = importedFrom(picked(await opened(blob)));
    expect(readyPart(again)).toEqual(readyPart(set));
    expect(cellsOf(again)).toEqual(cellsOf(set));
  },
);
