/** Control characters, line and paragraph separators, and overrides of the writing direction. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Of those, the ones that JSON leaves as they are. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** A CI runner obeys `::name` at a line's start, and `##[name]`, `##vso[…]` or `##teamcity[…]` anywhere. */
const LOG_COMMAND = /:(?=:)(?<=^\s*:)|#(?=#\w*\[)/g;
/** Few texts have anything that an escape could change, and one plain search shows it soonest. */
const SUSPECT = /[^ -"$-~\xa0-\u2027\u202f-\u2065\u206a-\uffff]|::/;
const SUSPECT_IN_CELL =
  /[^ -"$-[\]-~\xa0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\ufefe\uff00-\uffff]|::/;
const SHORT_ESCAPES = new Map([
  ["\t", "\\t"],
  ["\n", "\\n"],
  ["\r", "\\r"],
]);

const CHARACTERS = new Map(
  [...SHORT_ESCAPES].map(([character, spelling]) => [spelling, character]),
);
/** Apostrophes are looked past, so that the one which is added can be told from the text's own. */
const ACTIVE_CELL = /^'*(?:\s*[=+\-@"]|\t)/;
/** A reader drops a byte-order mark that starts a line, and UTF-8 has no lone surrogates. */
const UNWRITABLE = /[\ufeff\p{Cs}]/gu;

/** Text on one line that cannot move a terminal's cursor, recolour it, reorder it, or command a CI runner. */
export function escapeTerminal(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text.replace(UNSAFE, spell).replace(LOG_COMMAND, spell);
}

/** JSON on one line that is as harmless as the text of `escapeTerminal`. */
export function escapeJson(value: object): string {
  const json = JSON.stringify(value);
  if (!SUSPECT.test(json)) return json;
  return json.replace(UNSAFE_IN_JSON, spell).replace(LOG_COMMAND, spell);
}

/**
 * Text as one TSV cell, with backslash escapes. An apostrophe goes before what a spreadsheet
 * would run as a formula, or read as the opening quote of a longer cell.
 */
export function escapeTsv(text: string): string {
  if (!SUSPECT_IN_CELL.test(text) && !ACTIVE_CELL.test(text)) return text;
  return guard(escapeTerminal(text.replaceAll("\\", "\\\\")));
}

/** As `escapeTsv`, but tabs and line feeds stay, since the quotes of CSV hold them. */
export function escapeCsv(text: string): string {
  return guard(text.replaceAll("\\", "\\\\").replace(/[\0\r]/g, spell));
}

/** The text that `escapeTsv` or `escapeCsv` was given. */
export function unescapeCell(cell: string): string {
  const text = cell.startsWith("'") && ACTIVE_CELL.test(cell) ? cell.slice(1) : cell;
  return text.replace(/\\(?:[\\tnr]|u([\da-f]{4}))/g, (spelling, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CHARACTERS.get(spelling) ?? "\\"),
  );
}

function guard(text: string): string {
  const cell = text.replace(UNWRITABLE, spell);
  return ACTIVE_CELL.test(cell) ? `'${cell}` : cell;
}

function spell(character: string): string {
  return (
    SHORT_ESCAPES.get(character) ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

/** The start of a user's text, in quotes, for a message. */
export function quoteExcerpt(text: string): string {
  return `"${escapeTerminal(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
