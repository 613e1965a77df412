import { BULLET, bodySize, type Line } from "./line.js";

const ITEM_NUMBER = /^(\d{1,3})[.)] /;
/** So many paragraphs may stand between two items of a list. */
const REACH = 12;

/** The paragraphs' lines without bullets and list numbers, which other formats do not hold as text. */
export function withoutListMarkers(paragraphs: readonly Line[][]): string[][] {
  const size = bodySize(paragraphs.flat());
  // A heading keeps its number.
  const numbers = paragraphs.map(([first]) =>
    first.size > 1.05 * size ? Number.NaN : Number(ITEM_NUMBER.exec(first.text)?.[1]),
  );
  // A number that is in no sequence may be a date, as in "3. Mai".
  const isItem = (at: number) =>
    numbers.slice(Math.max(0, at - REACH), at).some((number) => number === numbers[at] - 1) ||
    numbers.slice(at, at + REACH + 1).some((number) => number === numbers[at] + 1);
  return paragraphs.map(([first, ...rest], at) => [
    first.text.replace(isItem(at) ? ITEM_NUMBER : BULLET, ""),
    ...rest.map(({ text }) => text),
  ]);
}
