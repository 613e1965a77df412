import { quoteExcerpt } from "../../escape.js";
import { peek } from "../../peek.js";
import { type Line, splitLines } from "../../read-lines.js";
import type { Contents, Entry } from "../contents.js";
import type { TranslationOptions } from "../options.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit, type Translation, type TranslationUnit } from "../unit.js";
import { chooseFields, type Fields } from "./choose-fields.js";

type JsonObject = Record<string, unknown>;

const KNOWN_KEYS = ["id", "context", "plural", "fuzzy", "score", "line"];

export async function readJsonl(
  file: TextStream,
  { from, to, columns }: TranslationOptions,
): Promise<Contents> {
  const unread = new Tally();
  let fields: Fields | undefined = columns && {
    from,
    to,
    source: `${columns[0]}`,
    target: `${columns[1]}`,
  };

  function entryOf({ number: line, text }: Line): Entry {
    const [start, end] = [file.lines.startOf(line), file.lines.startOf(line + 1)];
    const record = parseRecord(text);
    if (!record)
      throw file.fault(
        start,
        "not a JSON object. JSONL has one whole object on each line. A locale file has one language, and is only for check --source.",
      );
    const keys = Object.keys(record);
    fields ??= chooseFields(file.name, keys, { from, to });
    if (!fields) {
      const way = 'Call them "source" and "target", or name them with --columns.';
      throw file.fault(
        start,
        `cannot tell which of ${keys.slice(0, 10).map(quoteExcerpt).join(", ")} hold the texts. ${way}`,
      );
    }
    const [source, target] = [record[fields.source], record[fields.target] ?? ""];
    if (typeof source !== "string" || typeof target !== "string") {
      const key = typeof source === "string" ? fields.target : fields.source;
      throw file.fault(start, `${quoteExcerpt(key)} has to be a string.`);
    }
    const texts = [fields.source, fields.target];
    const others = keys.filter((key) => !texts.includes(key) && !KNOWN_KEYS.includes(key));
    unread.add("values of other keys", others.length);
    const details = detailsOf((key) => (texts.includes(key) ? undefined : record[key]));
    return { start, end, units: [Object.assign(plainUnit(line, source, target), details)] };
  }

  async function* entries() {
    for await (const lines of splitLines(file.name, file.pieces)) {
      yield lines.filter(({ text }) => text.trim() !== "").map(entryOf);
    }
  }
  // The first record names the languages.
  const { all } = await peek(entries(), 1);
  return { format: "jsonl", from: fields?.from, to: fields?.to, entries: all, unread };
}

/** Hugging Face's data sets put the texts one level down, in `translation`. */
function parseRecord(text: string): JsonObject | undefined {
  try {
    const record: unknown = JSON.parse(text);
    if (!isObject(record)) return undefined;
    if (!isObject(record.translation)) return record;
    const { translation, ...rest } = record;
    return { ...rest, ...translation };
  } catch {
    return undefined;
  }
}

function detailsOf(valueAt: (key: string) => unknown): Partial<TranslationUnit> {
  const [id, context, plural, fuzzy, score] = KNOWN_KEYS.map(valueAt);
  return {
    ...((typeof id === "string" || typeof id === "number") && { id: String(id) }),
    ...(typeof context === "string" && { context }),
    ...(isPlural(plural) && { plural }),
    ...(fuzzy === true && { fuzzy }),
    ...(typeof score === "number" && { score }),
  };
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPlural(value: unknown): value is Translation["plural"] & object {
  return (
    isObject(value) &&
    (typeof value.form === "number" || typeof value.form === "string") &&
    Array.isArray(value.sources) &&
    value.sources.every((source) => typeof source === "string")
  );
}
