import { describe, expect, test } from "vitest";
import { pick, type Choices } from "../../../components/table/pick.ts";
import { rosterOf, type Answer } from "./roster.ts";

const THREE = ["Ana Díaz", "Ben Li", "Cy O'Neil"];
const picked = (text: string, choices: Choices = {}) =>
  pick({ text }, choices, { title: "Otters", heading: "Name" });
const linesOf = (text: string, pupils: string[] = [], answers?: Record<string, Answer>) =>
  rosterOf(picked(text).rows, pupils, answers);

/** The names that would be saved, or else what the teacher is asked first. */
function outcome(text: string, choices?: Choices, pupils: string[] = []) {
  const { rows, open, problem } = picked(text, choices);
  if (problem ?? open) return problem ?? open;
  const lines = rosterOf(rows, pupils);
  if (lines.some(({ isAdded }) => isAdded === undefined)) return "namesakes";
  return lines.flatMap(({ name, isAdded }) => (isAdded ? name : []));
}

describe("a plain list", () => {
  test.each([
    ["Ana", "Ben", "Cy", "Christian", "Di"],
    ["Child", "List", "Student", "Total", "First"],
    ["Ana Child", "Ben List", "Year Class"],
    ["Mary Ann", "Ben", "Cy"],
    ["Sam 2", "Ana", "Sam"],
    ["Pupil 1", "Pupil 2", "Pupil 3"],
    ["Ana Díaz", "Ben Li", "Martin King, Jr.", "Cy Fox"],
    ['"Bobby" Fox', "Ana Díaz"],
    ["مريم", "प्रिया", "王小明"],
  ])("is taken as it is, whatever its names mean: %s, %s", (...names) => {
    expect(outcome(names.join("\n"))).toEqual(names);
  });

  const titles = [
    "",
    "Class 4B\n",
    "Year 4 register:\n",
    "OTTERS\n",
    "Sea lions\n\n",
    "Oak School\n4B\n\n",
    "NAME\n",
  ];
  test.each([
    "Ana Díaz\nBen Li\nCy O'Neil",
    "  Ana\u00a0 Díaz \nBen Li\n\nCy O'Neil\n\n",
    "1. Ana Díaz\n2) Ben Li\n3 Cy O'Neil",
    "• Ana Díaz\n- Ben Li\n* Cy O'Neil",
    "10400 Ana Díaz\n10401 Ben Li\n10402 Cy O'Neil",
    "Ana Díaz 2017-03-04\nBen Li (10401)\nCy O'Neil - cy@example.org",
    "S10400 Ana Díaz\nS10401 Ben Li\nS10402 Cy O'Neil",
    "Ana Díaz 4 March 2017\nBen Li 01-May-2017\nCy O'Neil 2 Jun 17",
    "Ana Díaz 04/03/2017 Rita Díaz\nBen Li 10401 Jo Li\nCy O'Neil<cy@example.org> Al",
    '"Ana Díaz"\n"Ben Li"\n"Cy O\'Neil"',
  ])("gives the same pupils with any line end, or title above it: %j", (list) => {
    for (const title of titles)
      for (const end of ["\n", "\r\n", "\r"])
        expect(outcome((title + list).replaceAll("\n", end)), title).toEqual(THREE);
  });

  test("shows what it sets aside, and a tick brings a line back", () => {
    const text = "Class 4B\n\n1. Ana\n2. Ben";
    const { rows, emptyRows } = picked(text);
    expect([rows[0].remark, emptyRows, linesOf(text)[1].leftOut]).toEqual(["heading", 1, ["1."]]);
    expect(outcome(text, { ticks: { [rows[0].key]: true } })).toEqual(["Class 4B", "Ana", "Ben"]);
  });

  test.each(["Pupils", "Student name", "The Otters", "Oak School\nClass 4B"])(
    "asks whether %j is above it or in it",
    (top) => {
      const text = [top, ...THREE].join("\n");
      expect(outcome(text)).toBe("start");
      expect(outcome(text, { start: top.split("\n").length })).toEqual(THREE);
    },
  );

  test("asks about a total below it", () => {
    expect(outcome("Ana\nBen\nTotal: 2")).toBe("rows");
    expect(outcome("Ana\nBen\nCy\nDi\nEd\nFlo\n6 pupils")).toBe("rows");
  });

  test("may be an e-mail's recipients", () => {
    expect(
      outcome("Ana Díaz <ana@example.org>; Ben Li <ben@example.org>; Cy O'Neil <cy@example.org>;"),
    ).toEqual(THREE);
    expect(
      outcome("To: Ana Díaz <ana@example.org>, Ben Li <ben@example.org>,\r\n Cy O'Neil <cy@example.org>"),
    ).toEqual(THREE);
    expect(outcome('"Díaz, Ana" <ana@example.org>, "Li, Ben" <ben@example.org>')).toEqual([
      "Díaz, Ana",
      "Li, Ben",
    ]);
  });
});

describe("a table", () => {
  test.each([
    "姓名,家长\n王小明,王大明\n李华,李强",
    "नाम\tशहर\nप्रिया\tपुणे\nराज\tआगरा",
    "الاسم،ولي الأمر\nمريم،خالد\nعلي،حسن",
    "Aluno;Responsável;Nascimento\nAna;Rita;04/03/2017\nRui;José;01/05/2017",
    "Ana Diaz, Rita Diaz\nBen Li, Jo Li",
    "Ana Diaz    Leeds\nBen Li      York",
    "Ana\nBen\tNut allergy\nCy\nDi",
    "Role,Who\nStudent,Ana\nStudent,Ben",
    "Ruiz Gil, Ana María",
    "Ana Diaz – Rita Diaz\nBen Li - Jo Li",
    "Ana Diaz / Rita Diaz\nBen Li / Jo Li",
    "Ana Diaz (mum Rita)\nBen Li (nut allergy)\nCy Fox",
    "1 王小明 男 王大明\n2 李华 女 李强",
    "王小明\u3000王大明\n李华\u3000李强",
    "Pupil,Parent\nana@example.org,Rita Diaz\nben@example.org,Jo Li",
  ])("gives nothing until its columns are chosen: %j", (text) => {
    expect(outcome(text)).toBe("columns");
    expect(picked(text).rows.flatMap(({ chosen }) => chosen)).toEqual([]);
  });

  test("has its one column of words chosen already", () => {
    expect(
      outcome("1.\tAna Díaz\ta@example.org\n2.\tBen Li\tb@example.org\n3.\tCy O'Neil\t2017-03-04"),
    ).toEqual(THREE);
  });

  test("gives the same pupils with any separator, line end, case of headings or title", () => {
    const rows = ["7,Díaz,Ana,Rita", "8,Li,Ben,Jo", "9,O'Neil,Cy,Al"];
    for (const separator of [",", ";", "\t", "|", ", "])
      for (const end of ["\n", "\r\n", "\r"])
        for (const headings of ["Id,Last,First,Parent", "ID,LAST,FIRST,PARENT", "学号,姓,名,家长"])
          for (const title of [[], ["Oak School"], ["Class 4B, autumn; Ms Rao", ""], ["sep=;"]]) {
            const text = [...title, ...[headings, ...rows].map((row) => row.replaceAll(",", separator))].join(
              end,
            );
            expect(outcome(text, { columns: [2, 1] }), text).toEqual(THREE);
          }
  });

  test("asks where it begins, if its headings look like any other row", () => {
    const text = "姓,名,家长\n王,小明,王大明\n李,华,李强";
    expect(outcome(text, { columns: [0, 1] })).toBe("start");
    expect(outcome(text, { columns: [0, 1], start: 1 })).toEqual(["王小明", "李华"]);
  });

  test("makes no pupil of a gradebook's extra rows, or of headings that come again", () => {
    const headings = "Student,ID,Section,Quiz";
    const text = `${headings}\n    Points Possible,,,10\n"Díaz, Ana",101,4B,9\n${headings}\n"Li, Ben",102,4B,7\nAverage,,,8`;
    expect(outcome(text, { columns: [0] })).toBe("start");
    const choices = { columns: [0], start: 2 };
    expect(outcome(text, choices)).toBe("rows");
    const ticks = { [picked(text, choices).rows.at(-1)!.key]: false };
    expect(outcome(text, { ...choices, ticks })).toEqual(["Díaz, Ana", "Li, Ben"]);
  });

  test("can be read as whole names, as several on a line, or with another separator", () => {
    expect(outcome("Ruiz Gil, Ana María", { layout: "whole" })).toEqual(["Ruiz Gil, Ana María"]);
    expect(outcome("Ruiz Gil, Ana María", { columns: [1, 0] })).toEqual(["Ana María Ruiz Gil"]);
    expect(outcome("Ana Díaz, Ben Li,\nCy O'Neil", { layout: "several" })).toEqual(THREE);
    expect(outcome("Díaz, Ana;4b\nLi, Ben;4b", { separator: ",", columns: [0], start: 0 })).toEqual([
      "Díaz",
      "Li",
    ]);
  });

  test("loses nobody to a cell of two lines, or to a quote that never closes", () => {
    for (const note of ['"Glasses\nSits in front"', '"Glasses'])
      expect(outcome(`Name\tNotes\nAna Díaz\t${note}\nBen Li\tx\nCy O'Neil\tx`, { columns: [0] })).toEqual(
        THREE,
      );
  });

  test("is asked for by its sheet, since the first may be a cover", () => {
    const sheets = ["Exported today", "Ana"].map((name) => ({ name, rows: [[name]] }));
    const from = (choices: Choices) => pick({ sheets }, choices, { title: "Otters", heading: "Name" });
    expect(from({})).toMatchObject({ open: "sheet", rows: [] });
    expect(from({ sheet: 1 })).toMatchObject({ open: undefined, rows: [{ chosen: ["Ana"] }] });
  });

  test("is refused if it has more than the page can show", () => {
    expect(picked("Ana\n".repeat(501)).problem).toBe("rows");
    expect(picked(`${"a,".repeat(300)}\n`.repeat(100)).problem).toBe("rows");
  });
});

test.each([
  ["DUPONT Marie-Claire Élisabeth", "DUPONT Marie-Claire"],
  ["BEN SALAH EL MANSOURI Yasmine", "BEN SALAH Yasmine"],
  ["عبد الرحمن بن محمد بن عبد الله الهاشمي", "عبد الرحمن بن محمد"],
  ["María del Carmen Fernández Gutiérrez", "María del Carmen"],
  ["Fernández Gutiérrez, María del Carmen", "Fernández, María"],
  ["van der Berg, Jan Willem Pieter", "van der Berg, Jan Willem"],
  ["Alexander van der Westhuizen", "Alexander van der W."],
  ["Wolfeschlegelsteinhausenbergerdorff", "Wolfeschlegelsteinhause…"],
])("the long name %s is shortened, and shown whole beside that", (whole, name) => {
  const [line] = rosterOf(picked(whole, { layout: "whole" }).rows, []);
  expect(line).toMatchObject({ name, whole });
});

describe("namesakes", () => {
  test("are numbered, and a name that is typed cannot be another pupil's", () => {
    expect(outcome("Sam\nsam\nSam")).toEqual(["Sam", "sam (2)", "Sam (3)"]);
    const { key } = linesOf("Sam\nBen")[1];
    expect(linesOf("Sam\nBen", [], { [key]: { name: " SAM " } })[1]).toMatchObject({
      name: "SAM",
      clashes: true,
    });
  });

  test("are asked about when one comes later", () => {
    const [line] = linesOf("Ben Li", THREE);
    expect(line).toMatchObject({ maybe: ["Ben Li"], isAdded: undefined });
    expect(linesOf("Ben Li", THREE, { [line.key]: { isNew: true } })[0].name).toBe("Ben Li (2)");
  });
});

describe("a list that is brought again", () => {
  test("adds only who is new, also beside namesakes and shortened names", () => {
    const list = "Sam\nSam\nDUPONT Marie-Claire Élisabeth\nDUPONT Marie-Claire Joséphine";
    const pupils = outcome(list, { start: 0 }) as string[];
    expect(new Set(pupils).size).toBe(4);
    expect(outcome(list, { start: 0 }, pupils)).toEqual([]);
    expect(outcome(`Zoe\n${list}\nSam`, { start: 0 }, pupils)).toEqual(["Zoe", "Sam (3)"]);
  });

  test.each([
    [
      ["Ana", "Ben", "Cy"],
      [["Ana"], ["Ben"], ["Cy"]],
    ],
    [
      ["Diaz, Ana", "Benny Li", "Cy O."],
      [["Diaz, Ana"], ["Benny Li"], ["Cy O."]],
    ],
    [
      ["Ana Díaz", "Ben Li", "Kit"],
      [[], [], ["Kit"]],
    ],
  ])("asks about names that were changed to %j", (pupils, asked) => {
    expect(linesOf(THREE.join("\n"), pupils).map(({ maybe }) => maybe)).toEqual(asked);
    expect(outcome(THREE.join("\n"), {}, pupils)).toBe("namesakes");
  });

  test("is not confused with a few newcomers", () => {
    expect(outcome("Ana Ruiz\nDi Fox", {}, THREE)).toEqual(["Ana Ruiz", "Di Fox"]);
  });
});

test("asks about a parent after a colon, a first pupil without a mark, and long names that are shortened alike", () => {
  expect(outcome("Ana: Rita Díaz\nBen: Jo Li")).toBe("columns");
  expect(outcome("Ana\tabsent\nBen\t7\nCy\t9", { columns: [0] })).toBe("start");
  const [costa, lima] = ["Costa", "Lima"].map((last) => `Maria Eduarda dos Santos ${last}`);
  const pupils = outcome([...THREE, lima].join("\n")) as string[];
  expect(outcome([...THREE, costa, lima].join("\n"), {}, pupils)).toBe("namesakes");
});
