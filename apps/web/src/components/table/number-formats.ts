// A workbook holds 35% as 0.35, and its style adds the rest. The reader gives no styles, so they are looked up here.

/** Excel's own formats 9 and 10, which a file need not spell out. */
const BUILT_IN: Record<string, string> = { 9: "0%", 10: "0.00%" };
const ENTITIES: Record<string, string> = { quot: '"', apos: "'", amp: "&", lt: "<", gt: ">" };
/** What a format shows as it is: "text", \x, [$€-407] or a currency's sign. The rest is padding, colours and conditions. */
const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\p{Sc})|[_*].|\[[^\]]*\]/gu;
const NUMBER_CELL =
  /(<(?:\w+:)?c\s[^<>]*[^<>/]>(?:<(?:\w+:)?f\b[^<>]*>(?:[^<>]*<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>)([^<>]+)/g;

function attribute(tag: string, name: string): string | undefined {
  const [, , value] = new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag) ?? [];
  return value?.replace(/&(?:#(\d{1,5})|(\w+));/g, (whole, code?: string, entity?: string) =>
    code ? String.fromCodePoint(Number(code)) : (ENTITIES[entity ?? ""] ?? whole),
  );
}

/** The format of each style, by its number. */
export function formatsIn(styles: string): string[] {
  const own = (styles.match(/<(?:\w+:)?numFmt\s[^<]*>/g) ?? []).map((tag) => [
    attribute(tag, "numFmtId"),
    attribute(tag, "formatCode"),
  ]);
  const codes = new Map([...Object.entries(BUILT_IN), ...own].map(([id, code]) => [id, code]));
  const [, used = ""] = styles.split(/<\/?(?:\w+:)?cellXfs\b/);
  return (used.match(/<(?:\w+:)?xf\b[^<>]*>/g) ?? []).map(
    (tag) => codes.get(attribute(tag, "numFmtId")) ?? "",
  );
}

/** A sum leaves noise past the 15 digits that a spreadsheet shows. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(15)));
}

/** Undefined if the format adds nothing to the number. */
function withUnit(value: number, format: string): string | undefined {
  const literals: string[] = [];
  const [code = ""] = format
    .replace(/^((?:"[^"]*"|\\.|[^;"\\])*);.*/, "$1")
    .replace(LITERAL, (_whole, ...parts: unknown[]) => {
      literals.push(parts.slice(0, 4).join(""));
      return "";
    })
    .split(";");
  if (code.includes("%")) return `${numberText(value * 100)}%`;
  const unit = literals.join("").trim();
  // A comma after the digits shows thousands, and the unit beside it is then not the number's.
  const isPlain = /[0#]|General/i.test(code) && !/[0#],(?![0#])|[dmyhs]/i.test(code);
  return isPlain && /^[\p{L}\p{Sc}°%]/u.test(unit) ? `${numberText(value)} ${unit}` : undefined;
}

/** A sheet in which each number is written with the percent sign, the currency or the unit that its cell shows. */
export function withUnits(sheet: string, formats: readonly string[]): string {
  return sheet.replace(NUMBER_CELL, (whole, before: string, value: string) => {
    const tag = before.slice(0, before.indexOf(">"));
    const format = (attribute(tag, "t") ?? "n") === "n" && formats[Number(attribute(tag, "s"))];
    const shown = format && Number.isFinite(Number(value)) && withUnit(Number(value), format);
    return shown ? before + shown.replace(/[&<>]/g, "") : whole;
  });
}
