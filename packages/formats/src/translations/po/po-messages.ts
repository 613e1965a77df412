// gettext-parser is not used: it gives no positions, needs Node's streams, keeps only the last of
// two equal messages, and reads "\a" and "\101" as letters and digits.
import { quoteExcerpt } from "../../escape.js";
import { splitLines } from "../../read-lines.js";
import type { Span } from "../../span.js";
import type { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { decodeEscapedBytes, parseStrings } from "./po-strings.js";

/** An entry of a PO file, from its first comment to the end of the blank lines after it. */
export interface Message extends Span {
  /** The line of its `msgid`. */
  line: number;
  comments: string[];
  /** The strings by keyword, such as `msgid` or `msgstr[1]`. */
  fields: Map<string, string>;
}

const KEYWORD = /^(?:(msgctxt|msgid_plural|msgid|msgstr)\s*(?:\[\s*(\d+)\s*\]\s*)?)?/;

/** The live messages, in batches. The obsolete (`#~`) ones are counted in `unread`. */
export async function* parseMessages(file: TextStream, unread: Tally): AsyncGenerator<Message[]> {
  const messages: Message[] = [];
  let current: Message | undefined;
  let keyword = "";

  function finish(end: number): void {
    if (current && keyword) {
      settleFields(file, current);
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
    const [lead = "", word, form] = KEYWORD.exec(text) ?? [];
    const named = form === undefined ? word : `${word}[${Number(form)}]`;
    const value = parseStrings(text.slice(lead.length));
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

/** Checks the keywords of a message that is whole, and decodes its escaped bytes. */
function settleFields(file: TextStream, { line, fields }: Message): void {
  const fault = (problem: string) => file.fault(file.lines.startOf(line), problem);
  if (!isInOrder([...fields.keys()])) {
    throw fault(
      "an entry needs msgid and msgstr, or msgid, msgid_plural, msgstr[0], msgstr[1] and so on.",
    );
  }
  const { encoding } = file.bytes;
  for (const [name, value] of fields) {
    const decoded = decodeEscapedBytes(value, encoding);
    if (decoded === undefined) {
      throw fault(`the escaped bytes of ${name} are not ${encoding}. Write the characters.`);
    }
    fields.set(name, decoded);
  }
}

/** The plural forms have to be numbered from 0, in order. */
function isInOrder(keywords: string[]): boolean {
  const [first, second, ...forms] = keywords.slice(Number(keywords[0] === "msgctxt"));
  if (first !== "msgid") return false;
  if (forms.length === 0) return second === "msgstr";
  return second === "msgid_plural" && forms.every((keyword, at) => keyword === `msgstr[${at}]`);
}
