/** The end of a help page, from command lines without the program's name. */
export function examples(...lines: string[]): string {
  return ["", "Examples:", ...lines.map((line) => `  clsts ${line}`)].join("\n");
}
