import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { sourceOfFile, sourceOfText } from "./source.ts";

const SHEET = "xl/worksheets/sheet1.xml";
const read = (name: string, bytes: string | Uint8Array) => sourceOfFile(new File([bytes as BlobPart], name));

async function workbook(change = (xml: string) => xml) {
  const blob = await writeXlsxFile([
    { sheet: "4B", dateFormat: "dd/mm/yyyy", data: [["Ana Díaz", 7, new Date("2017-03-04")], ["007"]] },
    { sheet: "Unused", data: [] },
    { sheet: "4C", data: [["مريم"]] },
  ]).toBlob();
  const entries = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  return zipSync({ ...entries, [SHEET]: strToU8(change(strFromU8(entries[SHEET]))) });
}

test("each sheet of a workbook that holds anything is read as text", async () => {
  expect(await read("List.XLSX", await workbook())).toEqual({
    sheets: [
      {
        name: "4B",
        rows: [
          ["Ana Díaz", "7", "2017-03-04"],
          ["007", "", ""],
        ],
        isNumber: [
          [false, true, false],
          [false, false, false],
        ],
      },
      { name: "4C", rows: [["مريم"]], isNumber: [[false]] },
    ],
  });
});

test.each([
  [0.35, "0%", "35%"],
  [0.07, "0.0%", "7%"],
  [0.1 + 0.2, "0.00", "0.3"],
  [1200, "#,##0", "1200"],
  [-4.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "-4.5 $"],
  [1.234, "#,##0.00\\ [$€-407]", "1.234 €"],
  [8849, '0" m"', "8849 m"],
  [35, '0"%"', "35 %"],
  [12_000, '0,"k"', "12000"],
  [0.75, "# ?/?", "0.75"],
  [0.15625, "h:mm", "03:45:00"],
  [25_404, 'yyyy"年"', "1969-07-20"],
])("the number %d in the format %s is read as %s", async (value, format, text) => {
  const blob = await writeXlsxFile([[{ value, format, type: Number }]]).toBlob();
  expect(await read("a.xlsx", new Uint8Array(await blob.arrayBuffer()))).toMatchObject({
    sheets: [{ rows: [[text]] }],
  });
});

test("text is read as UTF-8, and a spreadsheet's is known for a table", async () => {
  expect(await read("a.csv", "\ufeffDíaz")).toEqual({ text: "Díaz", isTable: true });
  expect(await read("a.txt", "Díaz")).toEqual({ text: "Díaz", isTable: false });
});

test.each([
  ["Latin-1", Buffer.from("Díaz", "latin1")],
  ["UTF-16", Buffer.from("\ufeffDiaz", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("Diaz", "utf16le")],
  ["UTF-8 that has already lost a letter", Buffer.from("D\ufffdaz")],
])("%s is refused, and gives no garbled name", async (_encoding, bytes) => {
  expect(await read("a.csv", bytes)).toEqual({ problem: "encoding" });
});

test("pasted text that has lost a letter is refused too", () => {
  expect(sourceOfText("D\ufffdaz")).toEqual({ problem: "encoding" });
});

test("a file of another kind, a damaged one and a large one are each refused for their cause", async () => {
  expect(await read("a.xls", "Ana")).toEqual({ problem: "type" });
  expect(await read("a.xlsx", "Ana")).toEqual({ problem: "damaged" });
  expect(await read("a.xlsx", (await workbook()).subarray(0, 900))).toEqual({ problem: "damaged" });
  expect(await read("a.csv", "a".repeat(2_000_001))).toEqual({ problem: "size" });
});

test("a small workbook that unpacks to a huge one is refused, whatever size it states", async () => {
  const bytes = Buffer.from(await workbook((xml) => xml + " ".repeat(12_000_000)));
  expect(bytes.length).toBeLessThan(50_000);
  expect(await read("a.xlsx", bytes)).toEqual({ problem: "size" });
  // The size stands 8 bytes before the name in the entry's header, and 22 before it in the directory.
  const places = [bytes.indexOf(SHEET) - 8, bytes.lastIndexOf(SHEET) - 22];
  for (const at of places) expect(bytes.readUInt32LE(at)).toBeGreaterThan(12_000_000);
  for (const at of places) bytes.writeUInt32LE(2_000, at);
  expect(await read("a.xlsx", bytes)).toEqual({ problem: "size" });
});

test("a value in a sheet's far corner is refused, but an empty cell there is not", async () => {
  const withCorner = (cell: string) =>
    workbook((xml) => xml.replace("</sheetData>", `<row r="1048576">${cell}</row>$&`));
  expect(await read("a.xlsx", await withCorner('<c r="XFD1048576"><v>1</v></c>'))).toEqual({
    problem: "rows",
  });
  expect(await read("a.xlsx", await withCorner('<c r="XFD1048576"/>'))).toHaveProperty("sheets");
});
