import { inputError } from "@clsts/errors";

/** A run is read at once, and its languages are judged together. These sizes keep its memory flat. */
const RUN = { entries: 16_384, characters: 2 ** 21 };

const KEYS = ["text", "id", "language", "metadata", "line"];

export type EntryId = string | number;

/** A text to index. */
export interface IndexEntry<Metadata = unknown> {
  text: string;
  /** What `put` replaces by and `remove` takes. It need not be unique, and an empty one is none. */
  id?: EntryId;
  /** A tag such as `de` or `pt-BR`. By default it is detected. */
  language?: string | null;
  /** Anything that JSON can hold. */
  metadata?: Metadata;
  /** Its line in its file, from 1. By default, the one after the previous entry's. */
  line?: number;
}

/** An entry as an index has it. Its `language` is `null` if no pack fits its text. */
export type StoredEntry<Metadata = unknown> = {
  text: string;
  id?: EntryId;
  language: string | null;
  line: number;
  /** Is there if the entry was given any. */
  metadata: Metadata;
};

/** A stream may give several entries at a time, as an array, which is quicker. */
export type IndexEntries<Metadata = unknown> =
  | Iterable<string | IndexEntry<Metadata>>
  | AsyncIterable<string | IndexEntry<Metadata> | (string | IndexEntry<Metadata>)[]>;

/** An entry that was found sound. Its id and metadata are JSON, or empty for none. */
export interface CheckedEntry {
  readonly text: string;
  readonly id: string;
  readonly metadata: string;
  readonly language?: string;
  readonly line: number;
}

/** Checks and numbers the entries, and hands them on in runs. */
export async function* runsOf(entries: IndexEntries): AsyncGenerator<CheckedEntry[]> {
  // A string is iterable too, but its letters are not what anyone means to index.
  if (
    typeof entries !== "object" ||
    entries === null ||
    !(Symbol.iterator in entries || isStream(entries))
  ) {
    throw invalid("The texts to index must be a list or another iterable.");
  }
  let run: CheckedEntry[] = [];
  let [count, line, characters] = [0, 0, 0];
  /** True once the run is full. */
  function add(given: string | IndexEntry): boolean {
    const entry = checkEntry(given, ++count, line + 1);
    line = entry.line;
    characters += entry.text.length;
    return run.push(entry) === RUN.entries || characters >= RUN.characters;
  }
  function take(): CheckedEntry[] {
    const full = run;
    [run, characters] = [[], 0];
    return full;
  }
  if (isStream(entries)) {
    for await (const some of entries) {
      for (const given of Array.isArray(some) ? some : [some]) if (add(given)) yield take();
    }
  } else {
    for (const given of entries) if (add(given)) yield take();
  }
  if (run.length > 0) yield take();
}

export function isStream(
  entries: IndexEntries,
): entries is Exclude<IndexEntries, Iterable<unknown>> {
  return Symbol.asyncIterator in Object(entries);
}

/** An id as it is stored, which tells 7 from "7". */
export function storedId(id: unknown, owner: string): string {
  if (id === undefined || id === null || id === "") return "";
  if (typeof id === "string" || Number.isFinite(id)) return JSON.stringify(id);
  throw invalid(`${owner} must be a string or a finite number.`);
}

/** Errors call it by its `number`, if it has one. */
export function checkEntry(
  given: string | IndexEntry,
  number?: number,
  nextLine = 1,
): CheckedEntry {
  if (typeof given === "string") return { text: given, id: "", metadata: "", line: nextLine };
  const { text, id, language, metadata, line = nextLine }: IndexEntry = Object(given);
  const name = () => (number ? `entry ${number}` : "the entry");
  if (typeof text !== "string") throw invalid(`The text of ${name()} must be a string.`);
  for (const key of Object.keys(given)) {
    if (KEYS.includes(key) || Reflect.get(given, key) === undefined) continue;
    const choices = `An entry has ${KEYS.join(", ")}. Put anything else in its metadata.`;
    throw invalid(`The key ${JSON.stringify(key)} of ${name()} is not known. ${choices}`);
  }
  if (typeof (language ?? "") !== "string")
    throw invalid(`The language of ${name()} must be a tag.`);
  if (!Number.isInteger(line) || line < 1) {
    throw invalid(`The line of ${name()} must be a whole number from 1 up, not ${line}.`);
  }
  return {
    text,
    id: id === undefined ? "" : storedId(id, `The id of ${name()}`),
    metadata: metadata === undefined ? "" : storedMetadata(metadata, name()),
    language: language || undefined,
    line,
  };
}

/** `JSON.stringify` would turn a date into a string, a map into `{}` and NaN into `null`. */
function storedMetadata(metadata: unknown, name: string): string {
  function keep(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (isJson(this[key]) || (this[key] === undefined && !Array.isArray(this))) return value;
    throw new Error(`${key === "" ? "it" : JSON.stringify(key)} would not come back as it is`);
  }
  try {
    return JSON.stringify(metadata, keep);
  } catch (error) {
    const [reason] = String(Object(error).message).split("\n");
    throw invalid(`The metadata of ${name} must be plain JSON data: ${reason}.`);
  }
}

function isJson(value: unknown): boolean {
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (typeof value !== "object") return Number.isFinite(value);
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_TEXT", message);
}
