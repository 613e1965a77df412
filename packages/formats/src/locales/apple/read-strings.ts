// The syntax is that of an old-style property list. It is scanned here, for each entry's position.
import { quoteExcerpt } from "../../escape.js";
import { PO_ESCAPES as C_ESCAPES } from "../../translations/po/po-strings.js";
import { type WholeText, wholeLines } from "../../translations/text/whole-text.js";
import { type Block, inBlocks, type LocaleContents } from "../locale.js";

const SPACE_OR_COMMENT = /\s+|\/\/(.*)|\/\*([\s\S]*?)\*\//y;
const BARE_WORD = /[\w$/:.-]+/y;
const ESCAPE = /\\(?:[Uu]([\da-fA-F]{1,4})|([0-7]{1,3})|(.))/gs;
/** What Xcode writes where the code gives no comment. */
const NO_NOTE = "No comment provided by engineer.";

/** Apple's `"key" = "text";`. The comment above an entry is its note. */
export function readStrings(file: WholeText): LocaleContents {
  const { text } = file;
  let at = 0;
  /** Where the last token ended. */
  let end = 0;

  function match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  /** Returns the last comment that it passed, unless that trails the entry before. */
  function skipGap(): string | undefined {
    let note: string | undefined;
    for (let gap = match(SPACE_OR_COMMENT); gap; gap = match(SPACE_OR_COMMENT)) {
      const comment = (gap[1] ?? gap[2])?.replace(/\r\n?/g, "\n");
      if (comment === undefined) continue;
      if (end === 0 || file.lineAt(gap.index) > file.lineAt(end - 1)) note = comment.trim();
    }
    if (text.startsWith("/*", at)) throw file.fault(at, "a comment is not closed. End it with */.");
    return note;
  }

  function take(sign: string): boolean {
    skipGap();
    if (text[at] !== sign) return false;
    end = ++at;
    return true;
  }

  function readString(): string {
    skipGap();
    const start = at;
    const quote = text[at];
    if (quote !== '"' && quote !== "'") {
      const word = match(BARE_WORD);
      if (!word)
        throw unexpected(Math.min(at, text.length - 1), "a text in straight double quotes");
      end = at;
      return word[0];
    }
    for (at++; text[at] !== quote; at += text[at] === "\\" ? 2 : 1) {
      if (at >= text.length) throw file.fault(start, `a text is not closed. End it with ${quote}.`);
    }
    end = ++at;
    return text
      .slice(start + 1, at - 1)
      .replace(/\r\n?/g, "\n")
      .replace(ESCAPE, unescapeSequence);
  }

  function unexpected(offset: number, wanted: string): Error {
    const [rest] = text.slice(at, at + 80).split(/[\r\n]/);
    const found = rest ? quoteExcerpt(rest) : "the end of the file";
    const way = 'An entry is "key" = "text"; with \\" for a quote inside it.';
    return file.fault(offset, `expected ${wanted} before ${found}. ${way}`);
  }

  const blocks: Block[] = [];
  const isBraced = take("{");
  if (!isBraced) at = 0;
  for (let note = skipGap(); at < text.length && text[at] !== "}"; note = skipGap()) {
    const start = at;
    const key = readString();
    const hasValue = take("=");
    const value = hasValue ? readString() : key;
    if (!take(";")) throw unexpected(end - 1, hasValue ? "a semicolon" : "=");
    const entry = { key, line: file.lineAt(start), text: value };
    const entries = [note && note !== NO_NOTE ? { ...entry, note } : entry];
    blocks.push({ ...wholeLines(file, { start, end }), entries });
  }
  if (isBraced && !take("}")) throw unexpected(end - 1, "}");
  skipGap();
  if (at < text.length) throw unexpected(at, isBraced ? "nothing more" : "an entry");
  return { format: "strings", ...inBlocks(blocks) };
}

function unescapeSequence(_: string, hex?: string, octal?: string, letter = ""): string {
  if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
  if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
  return C_ESCAPES.get(letter) ?? letter;
}
