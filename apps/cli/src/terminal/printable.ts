/** These characters can move the cursor, begin an escape sequence or reverse the direction of text. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function printable(line: string): string {
  return line.replace(CONTROLS, "");
}

/** `JSON.stringify` escapes only the controls below U+0020. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Every line is cleaned here, because names and messages may come from anyone's server. */
export function say(lines: string | readonly string[], output: NodeJS.WritableStream = process.stdout): void {
  output.write(
    [lines]
      .flat()
      .map((line) => `${printable(line)}\n`)
      .join(""),
  );
}
