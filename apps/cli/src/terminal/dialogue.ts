import { clearScreenDown, createInterface, cursorTo, moveCursor, type Interface } from "node:readline";
import { t } from "@numberhall/messages";
import { LEVELS, parseWholeNumber, type Level } from "@numberhall/rules";
import { refusalText } from "./errors.ts";
import { printable, say } from "./output.ts";

/** Thrown on Ctrl-C, and at the end of input. */
export class InputEnded extends Error {}

type MaybeTty<Stream> = Stream & { isTTY?: boolean };

/** Questions and answers on a terminal or a pipe. Lines that come early wait for their question. */
export class Dialogue {
  /** Whether a person is typing. */
  readonly interactive: boolean;

  readonly #output: NodeJS.WritableStream;
  readonly #reader: Interface;
  /** Whether the line being typed is drawn by this program, and so can be drawn again. */
  readonly #drawn: boolean;
  #lines: string[] = [];
  #prompt: string | null = null;
  #ended = false;
  #interrupted = false;
  #abandon: () => void = () => undefined;
  #changed: () => void = () => undefined;

  constructor(input: MaybeTty<NodeJS.ReadableStream>, output: MaybeTty<NodeJS.WritableStream>) {
    this.interactive = input.isTTY === true;
    this.#drawn = this.interactive && output.isTTY === true;
    this.#output = output;
    this.#reader = createInterface({
      input,
      output: this.#drawn ? output : undefined,
      prompt: "",
      crlfDelay: Infinity,
    })
      .on("line", (line) => {
        this.#lines.push(line.trim());
        if (this.interactive) this.#setPrompt(null);
        this.#changed();
      })
      .on("SIGINT", () => this.interrupt())
      .on("close", () => {
        this.#ended = true;
        this.#changed();
      });
  }

  /** Lines that come during a question are printed above it, and what has been typed so far stays. */
  say(lines: string | readonly string[]): void {
    if (lines.length === 0 && typeof lines !== "string") return;
    const prompt = this.#prompt;
    this.#withdrawPrompt();
    say(lines, this.#output);
    if (prompt !== null) this.#showPrompt(prompt);
  }

  /** Resolves with null if the signal aborts first, which withdraws the question. */
  async ask(prompt: string): Promise<string>;
  async ask(prompt: string | readonly string[], signal: AbortSignal): Promise<string | null>;
  async ask(prompt: string | readonly string[], signal?: AbortSignal): Promise<string | null> {
    const early = this.#lines.length > 0;
    this.#showPrompt([prompt].flat().map(printable).join("\n"));
    try {
      await this.#until(() => this.#lines.length > 0, signal);
    } catch (error) {
      this.#output.write("\n");
      this.#setPrompt(null);
      throw error;
    }
    if (signal?.aborted) {
      this.#withdrawPrompt();
      // Half a guess must not become the answer to the next question.
      if (this.#drawn && !this.#ended) this.#reader.write(null, { ctrl: true, name: "u" });
      return null;
    }
    const line = this.#lines.shift() ?? "";
    // The line is echoed, so that the output of a script reads as a transcript.
    if (early || !this.interactive) say(line, this.#output);
    this.#setPrompt(null);
    return line;
  }

  /** Waits for other players. A person may type meanwhile, but a script's lines are kept for its questions. */
  async wait(note: string, signal: AbortSignal): Promise<string | null> {
    if (this.interactive) return this.ask(`${note} `, signal);
    this.say(note);
    await this.#until(() => false, signal);
    return null;
  }

  /** Lets Ctrl-C abandon the work, so that it does not wait for a server that has gone away. */
  during<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#abandon = () => reject(new InputEnded());
      work.then(resolve, reject);
    });
  }

  interrupt(): void {
    this.#interrupted = true;
    this.#abandon();
    this.#changed();
  }

  close(): void {
    this.#reader.close();
  }

  async #until(ready: () => boolean, signal?: AbortSignal): Promise<void> {
    signal?.addEventListener("abort", () => this.#changed());
    for (;;) {
      if (this.#interrupted) throw new InputEnded();
      if (signal?.aborted || ready()) return;
      if (this.#ended && this.#lines.length === 0) throw new InputEnded();
      await new Promise<void>((resolve) => (this.#changed = resolve));
    }
  }

  #setPrompt(prompt: string | null): void {
    this.#prompt = prompt;
    this.#reader.setPrompt(prompt ?? "");
  }

  #showPrompt(prompt: string): void {
    this.#setPrompt(prompt);
    if (this.#drawn && !this.#ended) this.#reader.prompt(true);
    else this.#output.write(prompt);
  }

  #withdrawPrompt(): void {
    if (this.#drawn) {
      moveCursor(this.#output, 0, -this.#reader.getCursorPos().rows);
      cursorTo(this.#output, 0);
      clearScreenDown(this.#output);
      // Without this, readline's next redraw would move up over the rows of a wrapped prompt a second time.
      Object.assign(this.#reader, { prevRows: 0 });
    } else if (this.#prompt !== null) this.#output.write("\n");
    this.#setPrompt(null);
  }
}

export interface Choice {
  readonly label: string;
}

export function isQuit(line: string): boolean {
  return /^(q|quit|exit)$/i.test(line);
}

/** A choice is typed as its number, or as the first word of its label if no other label begins with it. */
function choiceTyped<T extends Choice>(line: string, choices: readonly T[]): T | undefined {
  const number = parseWholeNumber(line.replace(/[.)]$/, ""));
  if (number.ok) return choices[number.value - 1];
  const named = choices.filter(({ label }) => label.toLowerCase().split(/[ ,:]/)[0] === line.toLowerCase());
  return named.length === 1 ? named[0] : undefined;
}

/** Shows a numbered menu. An empty line takes `usual`, and quitting gives null. */
export async function choose<T extends Choice>(
  dialogue: Dialogue,
  title: string,
  choices: readonly T[],
  usual?: T,
): Promise<T | null> {
  const count = choices.length;
  const prompt = usual
    ? t("terminal.question.chooseOrUsual", { count, usual: choices.indexOf(usual) + 1 })
    : t("terminal.question.choose", { count });
  dialogue.say(["", title, ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`)]);
  for (;;) {
    const line = await dialogue.ask(prompt);
    if (isQuit(line)) return null;
    const chosen = line === "" ? usual : choiceTyped(line, choices);
    if (chosen) return chosen;
    dialogue.say(t("terminal.question.invalid"));
  }
}

/** Asks until it gets a number, which is a whole one unless `parse` says otherwise. An empty line takes `usual`, and quitting gives null. */
export async function askNumber(
  dialogue: Dialogue,
  prompt: string,
  usual: number,
  parse = parseWholeNumber,
): Promise<number | null> {
  for (;;) {
    const line = await dialogue.ask(prompt);
    if (isQuit(line)) return null;
    const number = parse(line || usual);
    if (number.ok) return number.value;
    dialogue.say(refusalText(number.error));
  }
}

/** Asks how well the computer should play, and resolves with null if the player quits. */
export async function askLevel(
  dialogue: Dialogue,
  labelOf = (level: Level): string => t("terminal.level.label", { level }),
): Promise<Level | null> {
  const choices = LEVELS.map((level) => ({ level, label: labelOf(level) }));
  const chosen = await choose(dialogue, t("terminal.level.title"), choices, choices.at(-1));
  return chosen?.level ?? null;
}
