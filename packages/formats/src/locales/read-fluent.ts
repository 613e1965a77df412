import type { Junk, Message, Pattern, Resource, SyntaxNode, Term } from "@fluent/syntax";
import { escapeTerminal } from "../escape.js";
import type { Span } from "../span.js";
import { Tally } from "../translations/tally.js";
import { type WholeText, wholeLines, withLineFeeds } from "../translations/text/whole-text.js";
import { type Block, inBlocks, type LocaleContents, type LocaleFault } from "./locale.js";

/** Fluent's messages, their attributes, and terms. A text keeps its placeables as they are written. */
export async function readFluent(file: WholeText): Promise<LocaleContents> {
  const source = withLineFeeds(file.text);
  const unread = new Tally();

  function textOf({ elements }: Pattern): string {
    const pieces = elements.map((element) => {
      const { start, end } = spanOf(element);
      return element.type === "TextElement" ? element.value : source.slice(start, end);
    });
    return pieces.join("").replaceAll("\r\n", "\n");
  }

  function blockOf(message: Message | Term): Block {
    const isTerm = message.type === "Term";
    const key = `${isTerm ? "-" : ""}${message.id.name}`;
    const note = message.comment?.content;
    // A term's attributes, such as its gender, are grammar that each language has for itself.
    if (isTerm) unread.add("attributes of terms", message.attributes.length);
    const entries = [message, ...(isTerm ? [] : message.attributes)].flatMap((part) => {
      if (!part.value) return [];
      return {
        key: part === message ? key : `${key}.${part.id.name}`,
        line: file.lineAt(spanOf(part.id).start),
        text: textOf(part.value),
        ...(note && { note }),
      };
    });
    return { ...wholeLines(file, spanOf(message)), entries };
  }

  const blocks: Block[] = [];
  const faults: LocaleFault[] = [];
  for (const entry of (await parseResource(file, source)).body) {
    if (entry.type === "Junk") faults.push(faultOf(file, entry));
    else if (entry.type === "Message" || entry.type === "Term") blocks.push(blockOf(entry));
  }
  return { format: "fluent", faults, unread, ...inBlocks(blocks) };
}

async function parseResource(file: WholeText, source: string): Promise<Resource> {
  const { parse } = await import("@fluent/syntax");
  try {
    return parse(source, { withSpans: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw file.fault(0, "placeables nest too deeply to be read.");
  }
}

function faultOf(file: WholeText, junk: Junk): LocaleFault {
  const key = /^(-?[a-zA-Z][\w-]*) *=/.exec(junk.content)?.[1];
  const cause = escapeTerminal(junk.annotations[0]?.message ?? "Expected an entry");
  return {
    line: file.lineAt(spanOf(junk).start),
    reason: `This is not valid Fluent, so it is never shown: ${cause}.`,
    ...(key && { key }),
  };
}

function spanOf({ span }: SyntaxNode): Span {
  return span ?? { start: 0, end: 0 };
}
