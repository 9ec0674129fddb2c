// Writes a module that compiles only while the current declarations can stand in for the released ones.

import ts from "typescript";
import type { Entry } from "./entries.ts";

const GAMES = ['"guess"', '"sum15"'];
const BOARDS = ['"best"', '"form"', '"rating"', '"computer"'];
const MEMBERS = '"move" | "room" | "until" | "watchBoard" | "identity" | "close"';
const EVENTS = ["welcome", "status", "room", "closed", "board"];

/** Types that a program builds and passes in. They may gain optional fields, and no required ones. */
const PASSED_IN =
  `Candidates ConnectOptions Feedback GuessResult Hint Level Payload Picks Puzzle Random Reading
  RequestName Rule Sight`.split(/\s+/);
/** These only go in, so they may also come to accept more values. */
const ONLY_PASSED_IN = ["Payload", "RequestName", "BoardQuery"];

const PRELUDE = `
type Fits<From extends To, To> = [From, To];
// Assignability alone would not notice that an optional field has gone.
type Filled<T> = T extends Function ? T : T extends object ? { [Key in keyof T]-?: Filled<T[Key]> } : T;
`;

export function exportsOf(program: ts.Program, file: string) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  return checker.getExportsOfModule(module).map((symbol) => {
    const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return { name: symbol.name, isValue: (flags & ts.SymbolFlags.Value) !== 0 };
  });
}

/** Two generic declarations cannot be compared as they are, so each is compared for every released argument. */
function argumentsFor(name: string, requests: string[]) {
  if (["Answer", "Payload"].includes(name)) return requests;
  if (["RoomOf", "RoundOf"].includes(name)) return GAMES;
  return name === "BoardPage" ? BOARDS : undefined;
}

/** A class with private fields is only ever assignable to itself, so the client is compared by its documented members. */
function clientClaims(requests: string[]) {
  const members = (side: string) => `Pick<${side}.Client, ${MEMBERS}>`;
  return [
    "declare const was: Was.Client, is: Is.Client;",
    `Fits<${members("Is")}, ${members("Was")}>`,
    "Fits<Parameters<typeof Was.connect>, Parameters<typeof Is.connect>>",
    "Fits<ReturnType<typeof Is.connect>, Is.Client>",
    ...requests.map((name) => `Fits<typeof is.request<${name}>, typeof was.request<${name}>>`),
    ...EVENTS.map((name) => `Fits<typeof is.on<"${name}">, typeof was.on<"${name}">>`),
  ];
}

export function claims(entry: Entry, released: ReturnType<typeof exportsOf>, requestNames: string[]) {
  const requests = requestNames.map((name) => `"${name}"`);
  const lines = released.flatMap(({ name, isValue }) => {
    if (name === "Client") return clientClaims(requests);
    if (name === "connect") return [];
    if (isValue) return [`Fits<typeof Is.${name}, typeof Was.${name}>`];
    const forms = argumentsFor(name, requests)?.map((each) => `@.${name}<${each}>`) ?? [`@.${name}`];
    return forms.flatMap((form) => {
      const [was, is] = ["Was", "Is"].map((side) => form.replaceAll("@", side));
      if (ONLY_PASSED_IN.includes(name))
        return [
          `Fits<keyof ${was}, keyof ${is}>`,
          ...(PASSED_IN.includes(name) ? [`Fits<${was}, ${is}>`] : []),
        ];
      const read = [`Fits<${is}, ${was}>`, `Fits<Filled<${is}>, Filled<${was}>>`];
      return PASSED_IN.includes(name) ? [...read, `Fits<${was}, ${is}>`] : read;
    });
  });
  return [
    `import type * as Was from "released/${entry}";`,
    `import type * as Is from "numberhall/${entry}";`,
    PRELUDE,
    ...lines.map((line, index) => (line.startsWith("Fits") ? `type Claim${index} = ${line};` : line)),
  ].join("\n");
}
