export function code(text: string): string {
  return `\`${text}\``;
}

export function markdownTable(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}
