export function code(text: string): string {
  return `\`${text}\``;
}

export function markdownTable(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map(
      (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`,
    )
    .join("\n");
}

/** A reference must explain everything that the code has, so a gap stops it from being written. */
export function explained(name: string, about: string | undefined): string {
  if (!about)
    throw new Error(
      `The reference needs a sentence about ${name}. Give it a doc comment, or a line in scripts/reference.`,
    );
  return about;
}
