/** Control characters, line and paragraph separators, and overrides of the writing direction. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES = new Map([
  ["\t", "\\t"],
  ["\n", "\\n"],
  ["\r", "\\r"],
]);

const CHARACTERS = new Map(
  [...SHORT_ESCAPES].map(([character, spelling]) => [spelling, character]),
);
/** Apostrophes are looked past, so that the one which is added can be told from the text's own. */
const ACTIVE_CELL = /^'* *[=+\-@"]/;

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
  return ACTIVE_CELL.test(cell) ? `'${cell}` : cell;
}

/** The text that `escapeTsv` was given. */
export function unescapeTsv(cell: string): string {
  const text = cell.startsWith("'") && ACTIVE_CELL.test(cell) ? cell.slice(1) : cell;
  return text.replace(/\\(?:[\\tnr]|u([\da-f]{4}))/g, (spelling, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CHARACTERS.get(spelling) ?? "\\"),
  );
}

/** The start of a user's text, in quotes, for a message. */
export function quoteExcerpt(text: string): string {
  return `"${escapeTerminal(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
