import { countValues, fieldsOf } from "./split-row.js";

const [TAB, LINE_FEED, CARRIAGE_RETURN, SPACE] = [9, 10, 13, 32];
const SAMPLE_LINES = 15;
/** The fraction on the next line tells them from a vector of whole numbers. */
const COLUMN_NUMBERS = /^\S*(\s0)?\s1\s2\s3\s4[\d \t\r]*\n.*\d[.,]\d/;
const DELIMITED_NUMBERS = /\d\.\d+, ?-?\d|\d; ?-?\d/;

/** What the first lines say of a file that may be word2vec, GloVe or floret text. */
export interface TextHead {
  /** The byte that ends a line. */
  newline: number;
  /** The fields of the first line that is not blank. */
  firstFields: string[];
  /** The bytes and the lines up to the end of that line. */
  firstBytes: number;
  firstLines: number;
  /** How many numbers end that line and each of the next few. */
  valueCounts: number[];
  /** Whether all those lines start with a fraction, as a matrix without words does. */
  isBareMatrix: boolean;
  /** Whether the last of them has numbers with commas or semicolons between, as in CSV. */
  isDelimited: boolean;
  /** Whether that line numbers the columns from 0 or 1, as pandas and spreadsheets do. */
  startsWithColumnNumbers: boolean;
  /** Whether the words are all in quotes, as R writes them. */
  isQuoted: boolean;
  /** Whether the bytes after that line have no control characters and are UTF-8. */
  continuesAsText: boolean;
}

export function inspectTextHead(head: Uint8Array): TextHead {
  const text = new TextDecoder("latin1").decode(head);
  // Only the first line's end counts, since binary data may follow it.
  const newline = /^[^\r\n]*\r+[^\r\n]/.test(text) ? CARRIAGE_RETURN : LINE_FEED;
  const lines = text.split(String.fromCharCode(newline));
  const isFilled = (line: string) => /[^ \t\r]/.test(line);
  const firstLines = lines.findIndex(isFilled) + 1;
  const firstBytes = Math.min(lines.slice(0, firstLines).join("\n").length + 1, head.length);
  const sample = lines.filter(isFilled).slice(0, SAMPLE_LINES);
  return {
    newline,
    firstFields: fieldsOf(new TextDecoder().decode(head.subarray(0, firstBytes))),
    firstBytes,
    firstLines,
    valueCounts: sample.map(countValues),
    isBareMatrix: sample.every((line) => /^[ \t]*-?\d+[.,]\d+(e[+-]?\d+)?[ \t]/i.test(line)),
    isDelimited: DELIMITED_NUMBERS.test(sample.at(-1) ?? ""),
    startsWithColumnNumbers: COLUMN_NUMBERS.test(sample.slice(0, 2).join("\n")),
    isQuoted: sample.length > 1 && sample.slice(1).every((line) => /^".+"[ \t]/.test(line)),
    continuesAsText: isText(head.subarray(firstBytes)),
  };
}

function isText(bytes: Uint8Array): boolean {
  const isControl = (byte: number) =>
    byte < SPACE && byte !== TAB && byte !== LINE_FEED && byte !== CARRIAGE_RETURN;
  if (bytes.some(isControl)) return false;
  return !new TextDecoder().decode(bytes, { stream: true }).includes("\ufffd");
}
