import { inputError } from "../errors.js";

const SEGMENT_TEXTS = 65_536;
/** Keeps memory flat for paragraphs too. */
const SEGMENT_CHARACTERS = 2 ** 23;

/** A text to index. */
export interface IndexEntry {
  text: string;
  /** Comes back with its matches. It need not be unique, and an empty one is none. */
  id?: string;
  /** Its line in its file, from 1. By default, the one after the previous entry's. */
  line?: number;
}

export type IndexEntries = Iterable<string | IndexEntry> | AsyncIterable<string | IndexEntry>;

export type NumberedEntry = IndexEntry & { line: number };

/** Checks and numbers the entries, and cuts them into a run for each segment. */
export async function* cutIntoRuns(entries: IndexEntries): AsyncGenerator<NumberedEntry[]> {
  if (!isIterable(entries)) throw invalid("The texts to index must be a list or another iterable.");
  let run: NumberedEntry[] = [];
  let [count, line, characters] = [0, 0, 0];
  for await (const given of entries) {
    const entry = toEntry(given, ++count, line + 1);
    line = entry.line;
    characters += entry.text.length + (entry.id?.length ?? 0);
    if (run.push(entry) < SEGMENT_TEXTS && characters < SEGMENT_CHARACTERS) continue;
    yield run;
    [run, characters] = [[], 0];
  }
  if (run.length > 0) yield run;
}

/** A string is iterable too, but its letters are not what anyone means to index. */
function isIterable(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Symbol.iterator in value || Symbol.asyncIterator in value;
}

function toEntry(given: string | IndexEntry, count: number, nextLine: number): NumberedEntry {
  if (typeof given === "string") return { text: given, line: nextLine };
  const { text, id, line = nextLine }: IndexEntry = Object(given);
  if (typeof text !== "string" || (id !== undefined && typeof id !== "string")) {
    throw invalid(`Entry ${count} must be a string, or have a text and any id that are strings.`);
  }
  if (Number.isInteger(line) && line >= 1) return { text, id, line };
  throw invalid(`The line of entry ${count} must be a whole number from 1 up, not ${line}.`);
}

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_TEXT", message);
}
