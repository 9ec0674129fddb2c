import { expect, test } from "vitest";
import { readRoster } from "./roster.ts";

const taken = (...args: Parameters<typeof readRoster>) =>
  readRoster(...args).lines.flatMap(({ name, skipped }) => (skipped ? [] : [name]));

test.each([
  ["plain lines, with blank ones", "\ufeffAna Díaz\r\n\r\n  Ben\u00a0 Li \r\nCy O'Neil\r\n"],
  ["numbered lines under a title", "Year 4 register\n1. Ana Díaz\n2) Ben Li\n3 Cy O'Neil\nTotal: 3"],
  ["bullets", "• Ana Díaz\n- Ben Li\n*\tCy O'Neil"],
  ["surnames first", "Class 4B, 2026\nDíaz, Ana\nLi, Ben\nO'Neil, Cy"],
  ["numbered, with surnames first", "1. Díaz, Ana\n2. Li, Ben\n3. O'Neil, Cy"],
  ["one column with a heading", "Student name\nAna Díaz\nBen Li\nCy O'Neil"],
  ["a heading over surnames first", "Name\nDíaz, Ana\nLi, Ben\nO'Neil, Cy"],
  ["a heading that says so", "Surname, First name\nDíaz, Ana\nLi, Ben\nO'Neil, Cy"],
  [
    "tabs with no heading",
    "1\tAna\tDíaz\tF\t2017-03-04\n2\tBen\tLi\tM\t2017-05-01\n3\tCy\tO'Neil\tM\t2016-12-24",
  ],
  [
    "a spreadsheet with a title",
    "Otters\t\t\n\t\t\nID\tLast Name\tFirst Name\tParent\n7\tDíaz\tAna\tMrs Díaz\n8\tLi\tBen\tMr Li\n9\tO'Neil\tCy\t",
  ],
  ["semicolons", "sep=;\nName;Vorname;Klasse\nDíaz;Ana;4b\nLi;Ben;4b\nO'Neil;Cy;4b"],
  ["quoted cells", `Name,Email\n"Díaz, Ana",a@school.example\n"Li, Ben",b@school.example\n"O'Neil, Cy",`],
  [
    "commas with no heading",
    "Ana,Díaz,a@school.example\nBen,Li,b@school.example\nCy,O'Neil,c@school.example",
  ],
  ["a title over a table", "Otters\nAna,Díaz\nBen,Li\nCy,O'Neil"],
  ["a cell of two lines", `Name\tNotes\nAna Díaz\t"Glasses\nSits in front"\nBen Li\t\nCy O'Neil\t`],
  ["one line", "Ana Díaz, Ben Li, Cy O'Neil"],
  ["whole names on uneven lines", "Ana Díaz, Ben Li,\nCy O'Neil"],
  ["bold names out of a chat", "1. **Ana Díaz**\n2. **Ben** Li\n3. Cy O'Neil"],
  ["one line with semicolons", "Díaz, Ana; Li, Ben; O'Neil, Cy"],
])("a list is read from %s", (_form, text) => {
  expect(taken(text)).toEqual(["Ana Díaz", "Ben Li", "Cy O'Neil"]);
});

test("a guess at two cells is reported, and can be overruled", () => {
  expect(readRoster("Ana, Ben\nCy, Di").reading).toBe("last-first");
  expect(taken("Ana, Ben\nCy, Di", [], "each")).toEqual(["Ana", "Ben", "Cy", "Di"]);
  expect(readRoster("Ana\nBen").reading).toBeUndefined();
});

test.each([
  ["Ana Diaz, Ben Li", ["Ana Diaz", "Ben Li"]],
  ["ana diaz,ben li", ["ana diaz", "ben li"]],
  ["Ana Diaz, Ben Li\nCy Fox, Jan de Wit", ["Ana Diaz", "Ben Li", "Cy Fox", "Jan de Wit"]],
  ["Cy Fox\nAna Diaz, Ben Li\nEd Wu, Al Roy", ["Cy Fox", "Ana Diaz", "Ben Li", "Ed Wu", "Al Roy"]],
  ["A Ng, B Li, C Wu\nD Ho, E Yu, F Ma", ["A Ng", "B Li", "C Wu", "D Ho", "E Yu", "F Ma"]],
  ["Ana Diaz, Ben Li\nCy", ["Ana Diaz", "Ben Li", "Cy"]],
  ["Diaz, Ana", ["Ana Diaz"]],
  ["De La Cruz, Ana María", ["Ana María De La Cruz"]],
  ["Ruiz Gil, Ana María\nPaz Rey, Luis", ["Ana María Ruiz Gil", "Luis Paz Rey"]],
  ["1. Ruiz Gil, Ana María\n2. Paz Rey, José Luis", ["Ana María Ruiz Gil", "José Luis Paz Rey"]],
  ["Ana María\tRuiz Gil", ["Ana María Ruiz Gil"]],
])("a comma parts pupils only where it stands between whole names: %j", (text, names) => {
  expect(taken(text)).toEqual(names);
});

test("two surnames and two first names are one pupil in a long list, or when the teacher says so", () => {
  const initials = [..."ABCDEFGHIJKLMNOPQRSTU"];
  expect(taken(initials.map((initial) => `Ruiz Gil, Ana ${initial}`).join("\n"))).toEqual(
    initials.map((initial) => `Ana ${initial} Ruiz Gil`),
  );
  expect(readRoster("Ruiz Gil, Ana María").reading).toBe("each");
  expect(taken("Ruiz Gil, Ana María", [], "last-first")).toEqual(["Ana María Ruiz Gil"]);
});

test.each(["Li,Ben\nvan der Berg,Jan", "Ben, Li\nJan, van der Berg"])(
  "a particle shows which column has the surnames: %j",
  (text) => expect(taken(text)).toEqual(["Ben Li", "Jan van der Berg"]),
);

test.each([
  "Class 4B",
  "Year 5 Oak",
  "Klasse 4b",
  "Oak 5",
  "5 Oak",
  "4-B",
  "Mrs Patel's Otters",
  "Class 4B, Room 7, Mrs Patel",
])("the title %j is not a pupil", (title) => {
  for (const list of ["Ana Diaz\nBen Li", "Diaz, Ana\nLi, Ben", "Ana Diaz, Ben Li", "1. Ana Diaz\n2. Ben Li"])
    expect(taken(`${title}\n${list}`), list).toEqual(["Ana Diaz", "Ben Li"]);
});

test("a title of plain words is known by the rows below it, or by the class's name", () => {
  expect(readRoster("Otters\nAna Diaz\nBen Li\nCy Fox").lines[0]).toEqual({
    name: "Otters",
    skipped: "heading",
  });
  expect(taken("Sea Otters\n1. Ana\n2. Ben")).toEqual(["Ana", "Ben"]);
  expect(taken("OTTERS\nAna\nBen", [], undefined, "Otters")).toEqual(["Ana", "Ben"]);
});

test.each([
  ["Ana\nBen Li\nCy\nDi Fox", "Ana"],
  ["Ana\n2. Ben\n3. Cy", "Ana"],
  ["*\tAna\n*\tBen", "Ana"],
  ["1. Ana\nBen", "Ana"],
  ["Sam 2\nAna\nSam", "Sam 2"],
  ["Sam (2)\nAna", "Sam (2)"],
])("a first row that may be a pupil is taken: %j", (text, name) => {
  expect(taken(text)[0]).toBe(name);
});

test.each([
  ["van der Berg, Jan Willem Pieter", "Jan van der Berg"],
  ["Jan Willem Pieter van der Berg", "Jan van der Berg"],
  ["JAN WILLEM PIETER VAN DER BERG", "JAN VAN DER BERG"],
  ["Jan Willem Pieter van der Berg ✅", "Jan van der Berg"],
  ["Jacobus Henricus van 't Hoff", "Jacobus van 't Hoff"],
  ["Alexander van der Westhuizen", "Alexander van der W."],
  ["Surname\tFirst name\nGarcía López\tMaría José Guadalupe", "María García López"],
  ['"Lloyd Webber, Andrew James Peter"', "Andrew Lloyd Webber"],
])("a shortened name loses middle names and keeps its surname together: %j", (text, name) => {
  expect(readRoster(text).lines.at(-1)).toEqual({ name, changed: "shortened" });
});

test("namesakes are told apart, and a list that is pasted again adds only who is new", () => {
  expect(readRoster("Sam\nSam\nSam 2").lines).toEqual([
    { name: "Sam" },
    { name: "Sam (2)", changed: "namesake" },
    { name: "Sam 2" },
  ]);
  expect(taken("Sam\nSam\nSam\nAna", ["sam", "Sam (2)"])).toEqual(["Sam (3)", "Ana"]);
});

test("a long name is shortened, and says so", () => {
  expect(readRoster("María del Carmen Fernández Gutiérrez\nBartholomew Featherstonehaugh").lines).toEqual([
    { name: "María Gutiérrez", changed: "shortened" },
    { name: "Bartholomew F.", changed: "shortened" },
  ]);
});

test("other scripts, and a quote that never closes, lose nobody", () => {
  expect(taken("姓,名\n王,小明\n李,华")).toEqual(["王小明", "李华"]);
  expect(taken('"Ana\nمريم\nप्रिया')).toEqual(["Ana", "مريم", "प्रिया"]);
});
