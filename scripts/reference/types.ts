// Reads the protocol's types and their doc comments with the TypeScript compiler.

import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../workspace/root.mjs";

/** This file exists only in memory. It names the types from which the references start. */
const ENTRY = join(ROOT, "packages/protocol/src/roots.ts").replaceAll("\\", "/");
const ROOTS = `interface Roots {
  answers: { [Name in import("./index.ts").RequestName]: import("./index.ts").Fields<Name> };
  pushes: import("./index.ts").Pushes;
  games: import("@numberhall/rules").TypesOf;
  options: import("./index.ts").RoomOptions;
  constants: typeof import("./index.ts");
}`;

function compile(): ts.Program {
  const options: ts.CompilerOptions = {
    strict: true,
    module: ts.ModuleKind.Preserve,
    lib: ["lib.es5.d.ts"],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  // No view holds a library's type, and reading the libraries would take most of the time.
  const isLibrary = (file: string): boolean =>
    /\/node_modules\/.*\.d\.[cm]?ts$/.test(file) && !file.includes("/typescript/lib/");
  host.readFile = (file) => (file === ENTRY ? ROOTS : isLibrary(file) ? "" : ts.sys.readFile(file));
  return ts.createProgram([ENTRY], options, host);
}

const program = compile();
export const checker = program.getTypeChecker();

export interface Field {
  name: string;
  type: ts.Type;
  isOptional: boolean;
  about: string;
}

export function fileOf(symbol: ts.Symbol): string {
  return symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
}

export function aboutSymbol(symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker));
}

/** The compiler's own order of a picked type's fields depends on what it has read before. */
function inSourceOrder(a: ts.Symbol, b: ts.Symbol): number {
  const position = (symbol: ts.Symbol): number => symbol.declarations?.[0]?.pos ?? 0;
  return (
    fileOf(a).localeCompare(fileOf(b), "en") ||
    position(a) - position(b) ||
    a.name.localeCompare(b.name, "en")
  );
}

export function fieldsOf(type: ts.Type): Field[] {
  return checker
    .getPropertiesOfType(type)
    .toSorted(inSourceOrder)
    .map((symbol) => ({
      name: symbol.name,
      type: checker.getTypeOfSymbol(symbol),
      isOptional: (symbol.flags & ts.SymbolFlags.Optional) !== 0,
      about: aboutSymbol(symbol),
    }));
}

/** The type at a path from the roots, such as `"games", "bluff", "settings"`. */
export function typeAt(...path: string[]): ts.Type {
  const [roots] = program.getSourceFile(ENTRY)?.statements ?? [];
  let type = roots && checker.getTypeAtLocation(roots);
  for (const name of path) {
    const symbol = type?.getProperty(name);
    type = symbol && checker.getTypeOfSymbol(symbol);
  }
  if (!type) throw new Error(`The protocol has no type at ${path.join(".")}.`);
  return type;
}

/** The doc comments of a game's actions, which are the objects in its folder that have a `decide`. */
export function aboutActions(game: string): Map<string, string> {
  const found = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAssignment(node) && ts.isObjectLiteralExpression(node.initializer)) {
      const isAction = node.initializer.properties.some(({ name }) => name?.getText() === "decide");
      const symbol = isAction && checker.getSymbolAtLocation(node.name);
      if (symbol) found.set(symbol.name, aboutSymbol(symbol));
    }
    node.forEachChild(visit);
  };
  for (const file of program.getSourceFiles()) if (file.fileName.includes(`/games/${game}/`)) visit(file);
  return found;
}
