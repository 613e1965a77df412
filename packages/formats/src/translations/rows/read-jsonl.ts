import { quoteExcerpt } from "../../escape.js";
import type { Languages } from "../../language-tags.js";
import { peek } from "../../peek.js";
import { type Line, splitLines } from "../../read-lines.js";
import { chooseColumns } from "../../tables/choose-columns.js";
import type { Contents, Entry } from "../contents.js";
import type { TranslationOptions } from "../options.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit, type Translation, type TranslationUnit } from "../unit.js";

type JsonObject = Record<string, unknown>;

const KNOWN_KEYS = ["id", "context", "plural", "fuzzy", "score", "line"];

/** How many lines the keys of the texts are chosen by. */
const SAMPLE_LENGTH = 200;
const MAXIMUM_KEYS = 1000;

/** The keys that hold the texts, and their languages. */
interface Fields extends Languages {
  source: string;
  target: string;
}

export async function readJsonl(file: TextStream, options: TranslationOptions): Promise<Contents> {
  const unread = new Tally();
  const { head, all } = await peek(filledLines(file), SAMPLE_LENGTH);
  const sample = head.flat().slice(0, SAMPLE_LENGTH);
  const fields = await chooseFields(file, sample.map(recordOf), options);

  function recordOf({ number, text }: Line): JsonObject {
    const record = parseRecord(text);
    if (record) return record;
    throw file.fault(
      file.lines.startOf(number),
      "not a JSON object. JSONL has one whole object on each line. A locale file has one language, so name its original with --source.",
    );
  }

  function entryOf({ number: line, text }: Line): Entry {
    const [start, end] = [file.lines.startOf(line), file.lines.startOf(line + 1)];
    const record = recordOf({ number: line, text });
    const keys = Object.keys(record);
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
    for await (const lines of all) yield lines.map(entryOf);
  }
  return { format: "jsonl", from: fields.from, to: fields.to, entries: entries(), unread };
}

async function* filledLines({ name, pieces }: TextStream): AsyncGenerator<Line[]> {
  for await (const lines of splitLines(name, pieces)) {
    yield lines.filter(({ text }) => text.trim() !== "");
  }
}

/** The records are taken for a table that has their keys as its header. */
async function chooseFields(
  { name, fault }: TextStream,
  records: JsonObject[],
  options: TranslationOptions,
): Promise<Fields> {
  const { from, to, columns } = options;
  if (columns) return { from, to, source: `${columns[0]}`, target: `${columns[1]}` };
  const header = [...new Set(records.flatMap(Object.keys))].slice(0, MAXIMUM_KEYS);
  if (header.length < 2) {
    throw fault(0, 'a record needs two texts, as in {"source":"dog","target":"Hund"}.');
  }
  const cellOf = (value: unknown) =>
    typeof value === "string" || typeof value === "number" ? `${value}` : "";
  const sample = records.map((record, line) => ({
    line,
    cells: header.map((key) => cellOf(record[key])),
  }));
  const table = { name, header, sample, width: header.length };
  const { source, target, ...languages } = await chooseColumns(table, options);
  return { ...languages, source: header[source.index], target: header[target.index] };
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
