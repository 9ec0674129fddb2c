const ERASE = "\r\x1b[K";

/** Shows progress on one line that is rewritten at a terminal, or as a line every few seconds in a log. */
export class StatusLine {
  readonly #output: Pick<NodeJS.WriteStream, "isTTY" | "write">;
  #shownAt = Date.now();

  constructor(output: Pick<NodeJS.WriteStream, "isTTY" | "write">) {
    this.#output = output;
  }

  show(text: () => string): void {
    const { isTTY } = this.#output;
    if (Date.now() - this.#shownAt < (isTTY ? 100 : 5_000)) return;
    this.#shownAt = Date.now();
    this.#output.write(isTTY ? ERASE + text() : `${text()}\n`);
  }

  clear(): void {
    if (this.#output.isTTY) this.#output.write(ERASE);
  }
}
