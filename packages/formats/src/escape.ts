/** Control characters, line and paragraph separators, and overrides of the writing direction. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES = new Map([
  ["\t", "\\t"],
  ["\n", "\\n"],
  ["\r", "\\r"],
]);

/** Text on one line that cannot move a terminal's cursor, recolour it or reorder it. */
export function escapeTerminal(text: string): string {
  return text.replace(
    UNSAFE,
    (character) =>
      SHORT_ESCAPES.get(character) ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * Text as one TSV cell, with backslash escapes. An apostrophe goes before what a spreadsheet
 * would run as a formula, or read as the opening quote of a longer cell.
 */
export function escapeTsv(text: string): string {
  const cell = escapeTerminal(text.replaceAll("\\", "\\\\"));
  return /^ *[=+\-@"]/.test(cell) ? `'${cell}` : cell;
}

/** The start of a user's text, in quotes, for a message. */
export function quoteExcerpt(text: string): string {
  return `"${escapeTerminal(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
