// gettext-parser is not used: it gives no positions, needs Node's streams, keeps only the last of
// two equal messages, and reads "\a" and "\101" as letters and digits.
import { quoteExcerpt } from "../escape.js";
import { splitLines } from "../read-lines.js";
import type { Span } from "./byte-cursor.js";
import type { Tally } from "./contents.js";
import type { TextStream } from "./text-stream.js";

/** An entry of a PO file, from its first comment to the end of the blank lines after it. */
export interface Message extends Span {
  /** The line of its `msgid`. */
  line: number;
  comments: string[];
  /** The strings by keyword, such as `msgid` or `msgstr[1]`. */
  fields: Map<string, string>;
}

const STATEMENT = /^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"(.*)"$/s;
const ESCAPE = /(?:\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}))+|\\.?|"/gs;
const ORDER = /^(msgctxt )?msgid (msgstr|msgid_plural( msgstr\[\d+\])+)$/;

export const PO_ESCAPES = new Map(
  Object.entries({
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
    '"': '"',
    "\\": "\\",
  }),
);

/** The live messages, in batches. The obsolete (`#~`) ones are counted in `unread`. */
export async function* parseMessages(file: TextStream, unread: Tally): AsyncGenerator<Message[]> {
  const messages: Message[] = [];
  let current: Message | undefined;
  let keyword = "";

  function finish(end: number): void {
    if (current && keyword) {
      if (!ORDER.test([...current.fields.keys()].join(" "))) {
        const problem = "an entry needs msgid and msgstr, or msgid, msgid_plural and msgstr[0].";
        throw file.fault(file.lines.startOf(current.line), problem);
      }
      current.end = end;
      messages.push(current);
    }
    current = undefined;
    keyword = "";
  }

  function readLine(line: number, text: string): void {
    if (text === "") return;
    const start = file.lines.startOf(line);
    if (text.startsWith("#~")) {
      // The comments above belong to the obsolete entry, not to the next live one.
      finish(start);
      if (/^#~\s*msgid\s/.test(text)) unread.add("obsolete entries");
      return;
    }
    if (keyword.startsWith("msgstr") && /^(#|msgctxt|msgid\b)/.test(text)) finish(start);
    current ??= { start, end: start, line, comments: [], fields: new Map() };
    if (text.startsWith("#")) {
      current.comments.push(text);
      return;
    }
    const [, named, quoted] = STATEMENT.exec(text) ?? [];
    const value = quoted === undefined ? undefined : unescapeString(quoted);
    if (value === undefined || !(named || keyword)) {
      const way = 'Put each string in quotes on one line, and write " as \\" and \\ as \\\\.';
      throw file.fault(start, `${quoteExcerpt(text)} is not valid PO. ${way}`);
    }
    if (current.fields.has(named)) {
      throw file.fault(start, `a second ${named} in one entry. Each msgid needs its one msgstr.`);
    }
    if (named === "msgid") current.line = line;
    keyword = named ?? keyword;
    current.fields.set(keyword, (current.fields.get(keyword) ?? "") + value);
  }

  for await (const lines of splitLines(file.name, file.pieces)) {
    for (const { number, text } of lines) readLine(number, text.trim());
    yield messages.splice(0);
  }
  finish(file.lines.startOf(Infinity));
  yield messages;
}

/** Undefined if a quote is not escaped. An unknown escape stays as it is written. */
function unescapeString(quoted: string): string | undefined {
  let isValid = true;
  const text = quoted.replace(ESCAPE, (sequence) => {
    if (sequence.length === 1) isValid = false;
    if (!/^\\([0-7]|x.)/.test(sequence)) return PO_ESCAPES.get(sequence[1]) ?? sequence;
    const bytes = Uint8Array.from(sequence.slice(1).split("\\"), (digits) =>
      Number(digits.startsWith("x") ? `0${digits}` : `0o${digits}`),
    );
    const decoded = new TextDecoder().decode(bytes);
    return decoded.includes("\ufffd") ? String.fromCharCode(...bytes) : decoded;
  });
  return isValid ? text : undefined;
}
