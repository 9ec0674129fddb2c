import { pick, type Choices, type Fields, type Picked } from "./pick.ts";
import type { Expected } from "./shape.ts";
import { sourceOfFile, sourceOfText } from "./source.ts";
import type { Source } from "./table.ts";

/** A table while it is being brought. `TablePicker` changes it, and whoever made it reads `picked`. */
export class TableDraft {
  text = $state("");
  /** It takes the place of the text. Its source is missing while it is being read. */
  file = $state.raw<{ name: string; source?: Source }>();
  choices = $state.raw<Choices>({});
  readonly source = $derived(
    this.file ? this.file.source : this.text.trim() ? sourceOfText(this.text) : undefined,
  );
  readonly picked: Picked | undefined;

  constructor(expected: () => Expected | Fields) {
    this.picked = $derived(this.source && pick(this.source, this.choices, expected()));
  }

  /** A column that was chosen in the old text may hold something else in the new. */
  type(text: string): void {
    const { ticks, layout } = this.choices;
    const goesOn =
      this.text !== "" && text !== "" && (text.startsWith(this.text) || this.text.startsWith(text));
    this.choices = { ticks, layout: goesOn ? layout : undefined };
    this.text = text;
  }

  async open(file: File): Promise<void> {
    const reading = (this.file = { name: file.name });
    this.choices = {};
    const source = await sourceOfFile(file);
    if (this.file === reading) this.file = { ...reading, source };
  }

  closeFile(): void {
    this.file = undefined;
    this.choices = {};
  }

  /** Reads it in another way, which makes other rows and columns of it. */
  reread(how: Pick<Choices, "sheet" | "layout" | "separator">): void {
    const { sheet, layout, separator } = this.choices;
    this.choices = { sheet, layout, separator, ...how };
  }

  choose(choices: Pick<Choices, "columns" | "start">): void {
    this.choices = { ...this.choices, ...choices };
  }

  tick(key: string, isTaken: boolean): void {
    this.choices = { ...this.choices, ticks: { ...this.choices.ticks, [key]: isTaken } };
  }
}
