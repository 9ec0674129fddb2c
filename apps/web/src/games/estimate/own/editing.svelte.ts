// What can be done to a set in its editor. Each change is stored at once, and whatever is not typing can be undone.

import { OWN_LIMITS } from "@numberhall/rules/estimate";
import { decimalMark } from "../../../app/numbers.ts";
import { message, type Message } from "../../../app/text.ts";
import { typedOf, type Mark, type Quantity } from "./numbers.ts";
import {
  isBlank,
  markMeant,
  newRow,
  randomId,
  readRow,
  TITLE_CHARACTERS,
  withMark,
  type NumberField,
  type Row,
} from "./set.ts";
import { sets } from "./sets.svelte.ts";
import { titleText } from "./wording.ts";

interface Step {
  /** Says what was done. */
  text: Message;
  /** It takes back this step alone, and leaves whatever was typed since. */
  undo: () => void;
  /** The decimal mark that was chosen in it, and the sign that was in doubt. Other rows may have the same. */
  chosen?: { mark: Mark; sign: string };
}

export class Editing {
  /** The row whose fields are shown. */
  openId = $state<number>();
  #steps = $state.raw<Step[]>([]);
  readonly #id: number;

  constructor(id: number) {
    this.#id = id;
    const rows = sets.of(id)?.rows ?? [];
    if (rows.every(isBlank)) this.openId = rows[0]?.id;
  }

  /** A row that was left blank is no row. */
  get rows(): Row[] {
    return sets.of(this.#id)?.rows.filter((row) => row.id === this.openId || !isBlank(row)) ?? [];
  }

  get last(): Step | undefined {
    return this.#steps.at(-1);
  }

  /** Those that the decimal mark which was just chosen would settle too. */
  get alike(): Row[] {
    const chosen = this.last?.chosen;
    if (!chosen) return [];
    return this.rows.filter((row) => signInDoubt(row) === chosen.sign && withMark(row, chosen.mark) !== row);
  }

  undo(): void {
    this.last?.undo();
    this.#steps = this.#steps.slice(0, -1);
  }

  add(): void {
    const row = newRow();
    this.#changeRows((rows) => [...rows.filter((each) => !isBlank(each)), row]);
    this.openId = row.id;
  }

  /** Opens the row after this one, or a new one. */
  next(id: number): void {
    const after = this.rows[this.#placeOf(id) + 1];
    if (after) this.openId = after.id;
    else this.add();
  }

  type(id: number, fields: Partial<Row>): void {
    this.#changeRows((rows) =>
      rows.map((row) => {
        if (row.id !== id) return row;
        const changed = { ...row, ...fields };
        return changed.origin && !readRow(changed).fault ? { ...changed, origin: undefined } : changed;
      }),
    );
  }

  /** The other end was suggested for the old line, and must hold still while this one is typed. */
  typeEnd(row: Row, end: "min" | "max", text: string): void {
    const [other, { line }] = [end === "min" ? "max" : "min", readRow(row)] as const;
    const held = row[other] ?? (line && typedOf({ value: line[other], unit: "" }, decimalMark()));
    this.type(row.id, { [other]: held, [end]: { text } });
  }

  suggestEnds(row: Row): void {
    const before = JSON.stringify(readRow(row).line);
    const tries = Array.from({ length: 20 }, () => ({
      ...row,
      min: undefined,
      max: undefined,
      seed: randomId(),
    }));
    const { min, max, seed } =
      tries.find((each) => JSON.stringify(readRow(each).line) !== before) ?? tries[0] ?? row;
    this.#mend(
      [[row, { min, max, seed }]],
      message("page.sets.did", { what: "ends", number: this.#placeOf(row.id) + 1 }),
    );
  }

  choose(row: Row, field: NumberField, choice: Quantity): void {
    const mark = markMeant(row[field] ?? row.answer, choice);
    const fields = mark ? settled(row, mark) : { [field]: typedOf(choice, decimalMark()) };
    this.#mend(
      [[row, fields]],
      message("page.sets.did", { what: "chosen", number: this.#placeOf(row.id) + 1 }),
      mark && { mark, sign: signInDoubt(row) },
    );
  }

  chooseAlike(): void {
    const [{ alike }, mark] = [this, this.last?.chosen?.mark];
    if (mark)
      this.#mend(
        alike.map((row) => [row, settled(row, mark)]),
        message("page.sets.did", { what: "alike", number: alike.length }),
      );
  }

  move(id: number, by: 1 | -1): void {
    const shift = (step: number): boolean => {
      const other = this.rows[this.#placeOf(id) + step];
      if (!other || this.#placeOf(id) < 0) return false;
      this.#changeRows((rows) => {
        const [from, to] = [
          rows.findIndex((row) => row.id === id),
          rows.findIndex((row) => row.id === other.id),
        ];
        return rows.toSpliced(from, 1).toSpliced(to, 0, ...rows.slice(from, from + 1));
      });
      return true;
    };
    if (shift(by))
      this.#did({
        text: message("page.sets.did", { what: "moved", number: this.#placeOf(id) + 1 }),
        undo: () => shift(-by),
      });
  }

  remove(row: Row): void {
    const [number, at] = [
      this.#placeOf(row.id) + 1,
      sets.of(this.#id)?.rows.findIndex(({ id }) => id === row.id) ?? 0,
    ];
    this.#drop([row]);
    const undo = (): void => this.#changeRows((rows) => rows.toSpliced(at, 0, row));
    if (!isBlank(row)) this.#did({ text: message("page.sets.did", { what: "deleted", number }), undo });
  }

  bring(title: string, added: readonly Row[]): void {
    sets.change(this.#id, (set) => ({
      title: set.title || title.slice(0, TITLE_CHARACTERS),
      rows: [...set.rows.filter((row) => !isBlank(row)), ...added],
    }));
    this.#did({
      text: message("page.sets.did", { what: "added", number: added.length }),
      undo: () => this.#drop(added),
    });
  }

  /** Moves the rows past what a room takes into sets of their own. */
  divide(): void {
    const [rest, title] = [this.rows.slice(OWN_LIMITS.questions), titleText(sets.of(this.#id)?.title ?? "")];
    const parts = Array.from({ length: Math.ceil(rest.length / OWN_LIMITS.questions) }, (_, part) =>
      sets.add({
        title: `${title.slice(0, TITLE_CHARACTERS - 5)} (${part + 2})`,
        rows: rest.slice(part * OWN_LIMITS.questions, (part + 1) * OWN_LIMITS.questions),
      }),
    );
    this.#drop(rest);
    const undo = (): void => {
      this.#changeRows((rows) => [...rows, ...parts.flatMap((id) => sets.of(id)?.rows ?? [])]);
      for (const id of parts) sets.remove(id);
    };
    this.#did({ text: message("page.sets.did", { what: "divided", number: rest.length }), undo });
  }

  #mend(changes: readonly (readonly [Row, Partial<Row>])[], text: Message, chosen?: Step["chosen"]): void {
    for (const [row, fields] of changes) this.type(row.id, fields);
    const undo = (): void => {
      for (const [row, fields] of changes) {
        const before = Object.keys(fields).map((name) => [name, row[name as keyof Row]] as const);
        this.type(row.id, { ...Object.fromEntries(before), origin: row.origin });
      }
    };
    this.#did({ text, undo, chosen });
  }

  #did(step: Step): void {
    this.#steps = [...this.#steps, step];
  }

  #drop(dropped: readonly Row[]): void {
    this.#changeRows((rows) => rows.filter((row) => !dropped.some(({ id }) => id === row.id)));
  }

  #placeOf(id: number): number {
    return this.rows.findIndex((row) => row.id === id);
  }

  #changeRows(changeOf: (rows: readonly Row[]) => readonly Row[]): void {
    sets.change(this.#id, ({ rows }) => ({ rows: changeOf(rows) }));
  }
}

function signInDoubt(row: Row): string {
  const { fault } = readRow(row);
  return (
    (fault?.problem === "ambiguous" && /\p{Nd}(\P{Nd})\p{Nd}/u.exec(row[fault.field]?.text ?? "")?.[1]) || ""
  );
}

function settled(row: Row, mark: Mark): Partial<Row> {
  const { answer, min, max } = withMark(row, mark, decimalMark());
  return { answer, min, max };
}
