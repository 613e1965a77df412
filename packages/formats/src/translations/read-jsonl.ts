import { quoteExcerpt } from "../escape.js";
import { chooseFields, type Fields } from "./choose-fields.js";
import { type Contents, type Entry, Tally } from "./contents.js";
import type { RowOptions } from "./read-rows.js";
import { plainUnit, type Translation, type TranslationUnit } from "./unit.js";
import type { WholeText } from "./whole-text.js";

type JsonObject = Record<string, unknown>;

const KNOWN_KEYS = ["id", "context", "plural", "fuzzy", "score", "line"];

export function readJsonl(file: WholeText, { from, to, columns }: RowOptions): Contents {
  const entries: Entry[] = [];
  const unread = new Tally();
  let fields: Fields | undefined = columns && {
    from,
    to,
    source: `${columns[0]}`,
    target: `${columns[1]}`,
  };

  for (let line = 1; file.startOfLine(line) < file.text.length; line++) {
    const [start, end] = [file.startOfLine(line), file.startOfLine(line + 1)];
    const text = file.text.slice(start, end);
    if (text.trim() === "") continue;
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
    const { [fields.source]: _source, [fields.target]: _target, ...details } = record;
    const others = Object.keys(details).filter((key) => !KNOWN_KEYS.includes(key));
    unread.add("values of other keys", others.length);
    entries.push({
      start,
      end,
      units: [{ ...plainUnit(line, source, target), ...detailsOf(details) }],
    });
  }
  return { format: "jsonl", from: fields?.from, to: fields?.to, entries, unread };
}

/** Hugging Face's data sets put the texts one level down, in `translation`. */
function parseRecord(text: string): JsonObject | undefined {
  try {
    const record: unknown = JSON.parse(text);
    if (!isObject(record)) return undefined;
    const { translation, ...rest } = record;
    return isObject(translation) ? { ...rest, ...translation } : record;
  } catch {
    return undefined;
  }
}

function detailsOf({ id, context, plural, fuzzy, score }: JsonObject): Partial<TranslationUnit> {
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
