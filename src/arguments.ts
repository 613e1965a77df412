// Callers in plain JavaScript have no compiler to tell them of a wrong argument.
import type { Entry } from "@clsts/check";
import type { Side } from "@clsts/languages";
import type { TextPair } from "@clsts/training";

type ErrorCode = "CLSTS_INVALID_TEXT" | "CLSTS_INVALID_OPTION";

export function typeError(code: ErrorCode, message: string): TypeError {
  return Object.assign(new TypeError(message), { code });
}

/** `name` starts the sentences of errors and warnings about the text. */
export function sideOfText(text: string, name: string): Side {
  if (isString(text)) return { texts: [text], name };
  throw wrongType(name, "a string");
}

export function sideOfTexts(texts: readonly string[], name: string): Side {
  if (isArrayOf(texts, isString)) return { texts, name };
  throw wrongType(name, "an array of strings");
}

/** Running text is sampled by its lines. */
export function sideOfDocument(document: string | readonly string[], name: string): Side {
  if (isString(document)) return { texts: document.split("\n"), name };
  if (isArrayOf(document, isString)) return { texts: document, name };
  throw wrongType(name, "a string or an array of strings");
}

export function sidesOfEntries(entries: readonly Entry[]): [sources: Side, targets: Side] {
  const isEntry = (entry?: Entry) =>
    isString(entry?.source) && (entry.target === undefined || isString(entry.target));
  if (!isArrayOf(entries, isEntry)) {
    const wanted = "an array of { source, target }, with strings or a target of undefined";
    throw wrongType("The list of entries", wanted);
  }
  return [
    { texts: entries.map(({ source }) => source), name: "The list of sources" },
    { texts: entries.map(({ target = "" }) => target), name: "The list of translations" },
  ];
}

export function assertPairs(pairs: readonly TextPair[]): void {
  if (isArrayOf(pairs, (pair) => isString(pair?.source) && isString(pair.target))) return;
  throw wrongType("The list of pairs", "an array of { source, target }, with strings");
}

/** Refuses a misspelt option. The type of `known` keeps it in step with that of the options. */
export function assertOptions<Options extends object>(
  options: Options,
  known: NoInfer<Record<keyof Options, true>>,
): void {
  function refuse(problem: string): never {
    const choices = Object.keys(known).sort().join(", ");
    throw typeError("CLSTS_INVALID_OPTION", `${problem} Choose from ${choices}.`);
  }
  if (typeof options !== "object" || options === null) refuse("The options must be an object.");
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !Object.hasOwn(known, name))
      refuse(`There is no option "${name}" here.`);
  }
}

export function wrongType(name: string, wanted: string): TypeError {
  return typeError("CLSTS_INVALID_TEXT", `${name} must be ${wanted}.`);
}

function isString(value: unknown): value is string {
  return typeof value === "string";
}

/** `findIndex` sees the holes of a sparse array, which `every` skips. */
function isArrayOf<Item>(items: readonly Item[], isItem: (item?: Item) => boolean): boolean {
  return Array.isArray(items) && items.findIndex((item) => !isItem(item)) < 0;
}
