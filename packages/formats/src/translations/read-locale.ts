import type { Node, ParseError } from "jsonc-parser";
import type { DecodeOptions } from "../decoding/decode-text.js";
import { quoteExcerpt } from "../escape.js";
import type { Source } from "../source.js";
import type { Span } from "../span.js";
import { readWholeText, type WholeText } from "./text/whole-text.js";

const MAXIMUM_DEPTH = 200;

export interface LocaleEntry {
  /** The names and array indexes that lead to the text, joined by dots. */
  key: string;
  line: number;
  text: string;
}

export interface LocaleFile {
  entries: LocaleEntry[];
  /** The file's own bytes, less the entries that fail. An array goes whole, lest its items shift. */
  keep(predicate: (entry: LocaleEntry) => boolean): Uint8Array;
}

/**
 * The strings of a nested JSON file of one language. Comments and trailing commas are allowed.
 * `{}` gives no entries.
 *
 * @throws `CLSTS_EMPTY_FILE`, `CLSTS_FILE_TOO_LARGE`, and `CLSTS_INVALID_TRANSLATIONS` for anything
 * but one JSON object.
 */
export async function readLocale(source: Source, options: DecodeOptions = {}): Promise<LocaleFile> {
  const file = await readWholeText(source, options);
  const root = await parseObject(file);
  const entries = new Map<Node, LocaleEntry>();
  const lines = new Map<string, number>();

  function collect(node: Node, path: (string | number)[], offset: number): void {
    if (node.type === "string") {
      const entry = { key: path.join("."), line: file.lineAt(offset), text: String(node.value) };
      const earlier = lines.get(entry.key);
      if (earlier) {
        const place = `${file.name}, line ${entry.line}`;
        options.onWarning?.(
          `${place}: the key ${quoteExcerpt(entry.key)} is also on line ${earlier}.`,
        );
      }
      lines.set(entry.key, entry.line);
      entries.set(node, entry);
    }
    node.children?.forEach((child, index) => {
      const [name, value] = child.type === "property" ? (child.children ?? []) : [undefined, child];
      collect(value, [...path, name?.value ?? index], child.offset);
    });
  }
  collect(root, [], 0);

  function keep(predicate: (entry: LocaleEntry) => boolean): Uint8Array {
    function fails(node: Node): boolean {
      const entry = entries.get(node);
      return entry ? !predicate(entry) : (node.children ?? []).map(fails).includes(true);
    }
    function cuts(object: Node): Span[] {
      const properties = object.children ?? [];
      const values = properties.map(({ children = [] }) => children[1]);
      const failed = values.map((value) => value.type !== "object" && fails(value));
      const lastKept = failed.lastIndexOf(false);
      return properties.flatMap((property, index) => {
        if (!failed[index]) return values[index].type === "object" ? cuts(values[index]) : [];
        const comma = commaAfter(file.text, property);
        // With no comma of its own to take along, the last property takes the one above.
        const isLast =
          index === lastKept + 1 && !commaAfter(file.text, properties[properties.length - 1]);
        const above =
          isLast && lastKept >= 0 ? commaAfter(file.text, properties[lastKept]) : undefined;
        return [above, spanOfProperty(file, property), comma].filter((span) => span !== undefined);
      });
    }
    return file.without(cuts(root));
  }
  return { entries: [...entries.values()], keep };
}

/** With the white space before it, unless that ends a line comment. */
function spanOfProperty({ text, lineAt, startOfLine }: WholeText, { offset, length }: Node): Span {
  let start = offset;
  while (/\s/.test(text[start - 1])) start--;
  const before =
    lineAt(start) < lineAt(offset) ? text.slice(startOfLine(lineAt(start)), start) : "";
  const followsComment = before.replace(/"(?:[^"\\]|\\.)*"/g, "").includes("//");
  return { start: followsComment ? offset : start, end: offset + length };
}

function commaAfter(text: string, { offset, length }: Node): Span | undefined {
  const gap = /(?:\s|\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;
  gap.lastIndex = offset + length;
  return gap.test(text) ? { start: gap.lastIndex - 1, end: gap.lastIndex } : undefined;
}

async function parseObject(file: WholeText): Promise<Node> {
  const { parseTree, printParseErrorCode, visit } = await import("jsonc-parser");
  // The parser recurses, so the depth is checked before it can exhaust the stack.
  let depth = 0;
  function enter(offset: number): void {
    if (++depth > MAXIMUM_DEPTH)
      throw file.fault(offset, `values nest deeper than the limit of ${MAXIMUM_DEPTH}.`);
  }
  const leave = () => void depth--;
  visit(file.text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  });

  const errors: ParseError[] = [];
  const root = parseTree(file.text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw file.fault(errors[0].offset, `not valid JSON (${cause}). Correct it there.`);
  }
  if (root?.type === "object") return root;
  throw file.fault(0, 'a locale file is one JSON object, such as {"save": "Speichern"}.');
}
