import { invalidVectors } from "../errors.js";

// Only ASCII separates fields: `\s` and `trim()` would also cut at no-break and thin spaces.
const FIELD = /[^ \t\r\n]+/g;
const NUMBER = /^[+-]?((\d+(\.\d*|,\d+)?|\.\d+)(e[+-]?\d+)?|nan|inf(inity)?)$/i;
const DIGITS = /^\d+$/;

export function fieldsOf(line: string): string[] {
  return line.match(FIELD) ?? [];
}

/** How many numbers end a line, after a word. */
export function countValues(line: string): number {
  const fields = fieldsOf(line).slice(1);
  return fields.length - 1 - fields.findLastIndex((field) => !NUMBER.test(field));
}

/**
 * Fills `out` with the numbers that end a line, and returns where the word before them starts and ends.
 * The word may hold spaces, as some of GloVe's do. Errors call the line `place`.
 */
export function splitRow(out: Float32Array, line: string, place: string): [number, number] {
  const matches = [...line.matchAll(FIELD)];
  const fields = matches.map(([field]) => field);
  const wordFields = fields.length - out.length;
  const wrongCount = (count: number) =>
    invalidVectors(
      place,
      `has ${count} numbers where ${out.length} are due. Mend the line, or copy the file again`,
    );

  // A word that is itself a space leaves no field.
  const isBlankWord = wordFields === 0 && matches[0].index > 0;
  if (wordFields < 1 && !isBlankWord) throw wrongCount(fields.length - 1);
  const values = fields.slice(wordFields);
  // Beside decimal points, a comma is no decimal comma.
  const hasPoints = values.some((field) => field.includes("."));
  const stray = values.find((field) => !NUMBER.test(field) || (hasPoints && field.includes(",")));
  if (stray !== undefined) {
    const shown = JSON.stringify(stray.slice(0, 40));
    throw invalidVectors(place, `has ${shown} where a number is due. Write numbers such as -0.25`);
  }
  if (wordFields > 1 && looksLikeValue(fields[wordFields - 1], values)) {
    throw wrongCount(countValues(line));
  }

  out.set(values.map((field) => Number(field.replace(",", "."))));
  if (isBlankWord) return [0, matches[0].index - 1];
  return [matches[0].index, matches[wordFields - 1].index + fields[wordFields - 1].length];
}

/** The end of "route 66" can be told from a surplus value only if no value is written like it. */
function looksLikeValue(field: string, values: string[]): boolean {
  return DIGITS.test(field) ? values.some((value) => DIGITS.test(value)) : NUMBER.test(field);
}
