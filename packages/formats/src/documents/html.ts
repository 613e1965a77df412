import { inputError } from "@clsts/errors";
import { Parser } from "htmlparser2";
import { quoteExcerpt } from "../escape.js";
import { Blocks } from "./blocks.js";
import type { Piece } from "./origin.js";

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const UNREAD = names("script style template noscript iframe object svg select textarea rt rp");
const BLOCKS = names(`address article aside blockquote body button caption center dd details dialog
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav
  ol p pre section summary table td th title tr ul`);

/** For each tag, the parser takes time in proportion to the depth. Old pages never close a `<font>`. */
const MAXIMUM_DEPTH = 10_000;

export interface Extract {
  text: string;
  /** Where the text came from. */
  pieces: Iterable<Piece>;
}

/** The text that a reader of the page sees, and its title. `isUnread` leaves out more elements. */
export function extractHtml(
  fileName: string,
  html: string,
  isUnread?: (element: string, attributes: Record<string, string>) => boolean,
): Extract {
  const blocks = new Blocks();
  const pieces: Piece[] = [];
  let depth = 0;
  let unreadDepth = 0;
  let preformattedDepth = 0;
  const handler: ConstructorParameters<typeof Parser>[0] = {
    onopentag(name, attributes) {
      if (++depth > MAXIMUM_DEPTH) throw tooDeep(fileName, name);
      const isHidden = UNREAD.has(name) || "hidden" in attributes || isUnread?.(name, attributes);
      if (unreadDepth > 0 || isHidden) unreadDepth++;
      else if (name === "br") blocks.breakLine();
      else if (BLOCKS.has(name)) blocks.end();
      if (name === "pre") preformattedDepth++;
    },
    onclosetag(name) {
      depth--;
      if (unreadDepth > 0) unreadDepth--;
      else if (BLOCKS.has(name)) blocks.end();
      if (name === "pre") preformattedDepth--;
    },
    ontext(text) {
      if (unreadDepth > 0) return;
      // The parser's own start can lie in the tag before, so it is trusted only for an entity.
      const end = parser.endIndex + 1;
      const isVerbatim = html.startsWith(text, end - text.length);
      pieces.push({ text, start: isVerbatim ? end - text.length : parser.startIndex, end });
      const lines = preformattedDepth > 0 ? text.split(/\r\n?|\n/) : [text];
      for (const [index, line] of lines.entries()) {
        if (index > 0) blocks.breakLine();
        blocks.add(line);
      }
    },
  };
  // XHTML's <script/> would otherwise swallow the rest of the page.
  const parser = new Parser(handler, { recognizeSelfClosing: true });
  parser.end(html);
  return { text: blocks.text(), pieces };
}

function tooDeep(fileName: string, element: string): Error {
  const limit = MAXIMUM_DEPTH.toLocaleString("en");
  const message = `${fileName} nests elements deeper than the limit of ${limit}, at a ${quoteExcerpt(`<${element}>`)}. Close its tags, or save it as text.`;
  return inputError("CLSTS_INVALID_DOCUMENT", message);
}

/** The encoding that a page names in a `meta` element or an XML declaration, if it is usable. */
export function pageEncoding(bytes: Uint8Array): string | undefined {
  const head = new TextDecoder("latin1").decode(bytes.subarray(0, 8192));
  let label = /^<\?xml[^>]*encoding=["']([\w:.-]+)/.exec(head)?.[1];
  new Parser({
    onopentag(name, { charset, content = "" }) {
      if (name === "meta") label ??= charset ?? /charset\s*=\s*["']?([\w:.-]+)/i.exec(content)?.[1];
    },
  }).end(head);
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that could be read as ASCII is not in UTF-16. UTF-8 is tried anyway.
    return encoding.startsWith("utf-") ? undefined : encoding;
  } catch {
    return undefined;
  }
}
