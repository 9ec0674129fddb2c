// The built declarations against the released ones. testing/samples.ts says how those were recorded.

import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript";
import { afterAll, describe, expect, test, vi } from "vitest";
import { fileOf, type Entry } from "./testing/entries.ts";
import { sample } from "./testing/samples.ts";
import { claims, exportsOf } from "./testing/type-claims.ts";

vi.setConfig({ testTimeout: 120_000 });

const ENTRIES: Entry[] = ["rules", "client"];
const ROOT = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "numberhall-types-"));
afterAll(() => rmSync(folder, { recursive: true }));

const declarations = sample("declarations", () => {
  const built = join(ROOT, "dist/types");
  const files = readdirSync(built, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".d.ts"),
  );
  return files.sort().map((file) => [file, readFileSync(join(built, file), "utf8")]);
}) as [string, string][];

function write(file: string, text: string) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  return join(folder, file);
}

const LATER_GAMES = ["bluff", "estimate", "target", "clues"];
const REGISTRY = join(ROOT, "dist/types/rules/src/games/registry.js");

/** The lists that have grown. A program meets a new value only in a room or on a board of a new kind, or by asking for it. */
const NEW_VALUES = [
  ["role: Role;", 'role: Role | "screen";'],
  ['pairing: "one" | "all"', 'pairing: "one" | "all" | "winner"'],
  [
    "interface TypesOf {",
    `interface TypesOf { ${LATER_GAMES.map((game) => `${game}: import("${REGISTRY}").TypesOf["${game}"];`).join(" ")}`,
  ],
  ['Feedback = "low" | "high" | "correct"', 'Feedback = "low" | "high" | "correct" | "wrong"'],
  ['win: "fastest" | "fewest"', 'win: "fastest" | "fewest" | "accuracy"'],
  ['"rating", "computer"]', '"rating", "computer", "daily", "sprint"]'],
  ["    computer: Ranked & {", "    sprint: Ranked; daily: Ranked; computer: Ranked & {"],
];

/** Writes out the released declarations, with each `[from, to]` replaced, and returns where the entries are. */
function unpack(name: string, changes: string[][] = []) {
  const edits = [...NEW_VALUES, ...changes];
  for (const [from] of edits)
    expect(
      declarations.some(([, text]) => text.includes(from)),
      from,
    ).toBe(true);
  for (const [file, text] of declarations)
    write(
      join(name, file),
      edits.reduce((edited, [from, to]) => edited.replace(from, to), text),
    );
  return (entry: Entry) => join(folder, name, entry, "src/index.d.ts");
}

write("package.json", '{ "type": "module" }');
symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
const released = unpack("released");

function compile(files: string[], current: (entry: Entry) => string) {
  const paths = ENTRIES.flatMap((entry) => [
    [`released/${entry}`, [released(entry)]],
    [`numberhall/${entry}`, [current(entry)]],
  ]);
  return ts.createProgram(files, {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
    paths: Object.fromEntries(paths),
  });
}

/** The names in the table of exports in docs/bots.md. */
function documented(entry: Entry) {
  return readFileSync(join(ROOT, "docs/bots.md"), "utf8")
    .split("\n")
    .filter((line) => line.startsWith(`| \`numberhall/${entry}\``))
    .flatMap((row) => [...row.split("|")[2].matchAll(/`(\w+)/g)].map(([, name]) => name));
}

const schemas = declarations.find(([file]) => file.endsWith("schemas.d.ts"))![1];
const requests = [...schemas.matchAll(/^ {4}"(\w+:[\w-]+)":/gm)].map(([, name]) => name);
const releasedProgram = compile(ENTRIES.map(released), released);
const checked = [
  ...ENTRIES.map((entry) =>
    write(
      `${entry}.ts`,
      claims(
        entry,
        exportsOf(releasedProgram, released(entry)).filter(({ name }) => documented(entry).includes(name)),
        requests,
      ),
    ),
  ),
  write("program.ts", readFileSync(join(import.meta.dirname, "testing/released-program.txt"), "utf8")),
];

/** Each line that no longer compiles, with the compiler's reason. */
function faults(current: (entry: Entry) => string) {
  const program = compile(checked, current);
  // A broken import in the declarations would turn their types into `any`, which fits everything.
  const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));
  return ours
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ file, start, messageText }) => {
      const line = file!.text.split("\n")[file!.getLineAndCharacterOfPosition(start!).line];
      return `${line.trim()}\n${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
}

test.each(ENTRIES)("numberhall/%s exports exactly what the docs list", (entry) => {
  const current = (each: Entry) => fileOf(each, "types");
  const exported = exportsOf(compile([current(entry)], current), current(entry));
  expect(exported.map(({ name }) => name).sort()).toEqual(documented(entry).sort());
});

test("the type of every documented export can be used as the released one", () => {
  expect(requests).toHaveLength(27);
  expect(faults((entry) => fileOf(entry, "types")).join("\n\n")).toBe("");
});

test("the recorded conversations have an accepted request of every released name", () => {
  const scenes = ["seats", "strangers", "race", "race-variants", "boards", "sum15"].flatMap((name) =>
    sample(name),
  );
  const accepted = scenes.filter(([, answer]: any) => answer?.ok).map(([label]) => label.split(" ")[1]);
  expect(requests.filter((name) => !accepted.includes(name))).toEqual([]);
});

describe("the comparison", () => {
  const field = (opening: string, added: string) => [opening, `${opening} ${added};`];

  test("allows optional fields anywhere, and required ones on what is only handed out", () => {
    const grown = unpack("grown", [
      field("interface Puzzle {", "variant?: string"),
      field("interface ClientOptions {", "locale?: string"),
      field("interface Match {", "standings: string[]"),
      field("interface Advice {", "key: string"),
      field("interface Race {", "variant: string"),
      field("interface Answers {", '"group:get": { id: string }'),
      field("        code: ErrorCode;", "reason: string; params: object"),
      field("    close(): void;", "pause(): void"),
      field('"room:configure": z.ZodObject<{', "keepMatch: z.ZodOptional<z.ZodBoolean>"),
      field("const REQUESTS: {", '"group:get": z.ZodObject<{ id: z.ZodString }>'),
    ]);
    expect(faults(grown)).toEqual([]);
  });

  test("notices each kind of break", () => {
    const breaks = {
      Reading: ['type Reading = "ignore" |', "type Reading ="],
      commitmentOf: ["function commitmentOf(code: string,", "function commitmentOf(code: number,"],
      Match: ["intro?: string;", ""],
      Sight: field("interface Sight extends Puzzle {", "variant: string"),
      '"room:peek"': field('"room:peek": z.ZodObject<{', "name: z.ZodString"),
      "Pick<Is.Client": ["    close(): void;", "    close(how: string): void;"],
    };
    const found = faults(unpack("broken", Object.values(breaks))).map((fault) => fault.split("\n")[0]);
    expect(Object.keys(breaks).filter((name) => !found.some((line) => line.includes(name)))).toEqual([]);
  });
});
