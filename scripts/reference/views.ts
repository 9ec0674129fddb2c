// Writes types as tables of fields. A type that has a name is linked to, and gets a section of its own.

import ts from "typescript";
import { GAME_NAMES } from "../../packages/rules/src/index.ts";
import { code, markdownTable } from "./markdown.ts";
import { aboutSymbol, checker, fieldsOf, fileOf, typeAt, type Field } from "./types.ts";

/** A longer list of values gets its own section, and a far longer one is only called a string. */
const MOST_VALUES = { inPlace: 8, inAll: 60 };

function gameOf(symbol: ts.Symbol): string | undefined {
  return GAME_NAMES.find((game) => fileOf(symbol).includes(`/games/${game}/`));
}

function titleOf(symbol: ts.Symbol): string {
  return [gameOf(symbol), symbol.name.replace(/Of$/, "")].filter(Boolean).join(".");
}

function membersOf(type: ts.Type): ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** The symbol under which a type is worth a section: any interface of ours, and an alias that says something. */
function sectionFor(type: ts.Type): ts.Symbol | undefined {
  const [alias, symbol] = [type.aliasSymbol, type.getSymbol()];
  const isOurs = (each: ts.Symbol): boolean => !fileOf(each).includes("/node_modules/");
  const { length } = membersOf(type);
  if (length > MOST_VALUES.inAll) return undefined;
  if (alias && isOurs(alias) && (aboutSymbol(alias) || length > MOST_VALUES.inPlace)) return alias;
  return symbol && symbol.flags & ts.SymbolFlags.Interface && isOurs(symbol) ? symbol : undefined;
}

function itemOf(type: ts.Type): ts.Type | undefined {
  return checker.isArrayType(type) ? type.getNumberIndexType() : undefined;
}

function hasFields(type: ts.Type): boolean {
  const isObject = (each: ts.Type): boolean =>
    (each.flags & ts.TypeFlags.StringLike) === 0 && !checker.isArrayLikeType(each);
  const parts = type.isIntersection() ? type.types : type.flags & ts.TypeFlags.Object ? [type] : [];
  return parts.length > 0 && parts.every(isObject) && fieldsOf(type).length > 0;
}

/** One page's types. It remembers each that it has linked to. */
export class TypeTables {
  readonly #linked = new Set<ts.Symbol>();

  text(type: ts.Type): string {
    const symbol = sectionFor(type);
    if (!symbol) return this.#inPlace(type);
    const game = GAME_NAMES.find((each) => typeAt("games", each, "settings").getSymbol() === symbol);
    if (game) return `[${game} settings](game-reference.md#${game})`;
    if (symbol === typeAt("options").getSymbol()) return "[room options](game-reference.md#room-options)";
    this.#linked.add(symbol);
    return `[${titleOf(symbol)}](#${titleOf(symbol).replace(".", "").toLowerCase()})`;
  }

  /** A few fields in one line, or the link to the type that holds them. */
  line(type: ts.Type): string {
    if (type.isUnion()) return `the fields of ${this.text(type)}`;
    return fieldsOf(type)
      .map((field) => `${code(field.name + (field.isOptional ? "?" : ""))} (${this.text(field.type)})`)
      .join(", ");
  }

  table(fields: Field[]): string {
    return markdownTable(["Field", "Type", "Meaning"], this.#rows(fields, ""));
  }

  /** Every type that has been linked to, in the order of the alphabet. Ask for these last. */
  sections(): { game?: string; text: string }[] {
    const sections = [];
    // Writing one section can link to more, which the loop then reaches too.
    for (const symbol of this.#linked) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const body = hasFields(type) ? this.table(fieldsOf(type)) : this.#inPlace(type);
      const text = [`### ${titleOf(symbol)}`, aboutSymbol(symbol), body].join("\n\n");
      sections.push({ game: gameOf(symbol), text });
    }
    return sections.sort((a, b) => a.text.localeCompare(b.text, "en"));
  }

  #rows(fields: Field[], within: string): string[][] {
    return fields.flatMap(({ name, type, isOptional, about }) => {
      const present = type.getNonNullableType();
      const [item, label] = [itemOf(present), code(within + name + (isOptional ? "?" : ""))];
      const inner = item ?? present;
      if (sectionFor(inner) || !hasFields(inner)) return [[label, this.text(type), about]];
      const isNullable = membersOf(type).some(({ flags }) => flags & ts.TypeFlags.Null);
      return [
        [label, (item ? "list of objects" : "object") + (isNullable ? " or `null`" : ""), about],
        ...this.#rows(fieldsOf(inner), `${within}${name}${item ? "[]" : ""}.`),
      ];
    });
  }

  #inPlace(type: ts.Type): string {
    if (type.isUnion()) return this.#union(type);
    const constraint = type.flags & ts.TypeFlags.Instantiable && checker.getBaseConstraintOfType(type);
    if (constraint && constraint !== type) return this.text(constraint);
    const [item, value] = [itemOf(type), type.getStringIndexType()];
    const inner = item ?? value;
    if (inner) {
      const text = this.text(inner);
      return `${item ? "list" : "map"} of ${text.includes(" or ") ? `(${text})` : text}`;
    }
    if (type.flags & ts.TypeFlags.Unknown) return "any";
    if (!hasFields(type)) {
      const plain = checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias);
      return /^(string|number)$/.test(plain) ? plain : code(plain.replace("readonly ", ""));
    }
    const names = fieldsOf(type).map(({ name, type: own, isOptional }) =>
      name === "kind" ? `kind: ${checker.typeToString(own)}` : name + (isOptional ? "?" : ""),
    );
    return code(`{ ${names.join(", ")} }`);
  }

  #union(type: ts.UnionType): string {
    const isNullable = type.types.some(({ flags }) => flags & ts.TypeFlags.Null);
    const present = type.getNonNullableType();
    if (present !== type) return this.text(present) + (isNullable ? " or `null`" : "");
    if (type.types.length > MOST_VALUES.inAll) return "string";
    const members = [...new Set(type.types.map((member) => this.text(member)))].sort();
    return members.join(" or ").replace("`false` or `true`", "boolean");
  }
}
