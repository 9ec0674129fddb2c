/** A group's code in two halves, which are easier to read out and to type. */
export function groupCodeText(code: string): string {
  return `${code.slice(0, 5)}-${code.slice(5)}`;
}
