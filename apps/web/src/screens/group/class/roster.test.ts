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
  ["one line with semicolons", "Díaz, Ana; Li, Ben; O'Neil, Cy"],
])("a list is read from %s", (_form, text) => {
  expect(taken(text)).toEqual(["Ana Díaz", "Ben Li", "Cy O'Neil"]);
});

test("a guess at two cells is reported, and can be overruled", () => {
  expect(readRoster("Ana, Ben\nCy, Di").reading).toBe("last-first");
  expect(taken("Ana, Ben\nCy, Di", [], "each")).toEqual(["Ana", "Ben", "Cy", "Di"]);
  expect(readRoster("Ana\nBen").reading).toBeUndefined();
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
