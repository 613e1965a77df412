import MarkdownIt from "markdown-it";
import type { Span } from "../span.js";
import { type Extract, extractHtml } from "./html.js";
import { lineRanges, narrow, type Piece } from "./origin.js";

/** YAML between dashes, or TOML between plus signs. */
const FRONT_MATTER =
  /^(?:---[ \t]*[\r\n]+(?:#.*[\r\n]+)*[\w"'-]+:[\s\S]*?[\r\n](?:---|\.\.\.)|\+\+\+[ \t]*[\r\n][\s\S]*?[\r\n]\+\+\+)[ \t]*(?:[\r\n]|$)/;

/** Elements that, left open, would hide or garble the rest of the document. */
const SWALLOWING_TAG =
  /^\s*<(script|style|textarea|title|xmp|template|noscript|iframe|object|svg|select|rt|rp)(?:\s[^>]*)?(?<!\/)>/i;

/** The prose of CommonMark with tables: no front matter, code blocks, images or link addresses. */
export function extractMarkdown(fileName: string, markdown: string): Extract {
  const parser = proseParser();
  // The front matter leaves its line ends, so that the parser's line numbers are the file's.
  const body = markdown.replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]+/g, " "));
  const rangeOf = lineRanges(markdown, /\r\n?|\n/);

  let html = "";
  let lines = rangeOf(0, 0);
  const blocks: { htmlEnd: number; lines: Span }[] = [];
  for (const token of parser.parse(body, {})) {
    if (token.map) lines = rangeOf(token.map[0], token.map[1]);
    html += parser.renderer.render([token], parser.options, {});
    blocks.push({ htmlEnd: html.length, lines });
  }
  const { text, pieces } = extractHtml(fileName, html);

  function* inBlocks(): Generator<Piece> {
    let block = 0;
    for (const { text, start } of pieces) {
      // Text may begin with the line end that the renderer puts after the tag before it.
      const first = start + text.search(/\S|$/);
      while (block < blocks.length - 1 && blocks[block].htmlEnd <= first) block++;
      if (text.trim() !== "") yield { text, ...blocks[block].lines };
    }
  }
  return { text, pieces: narrow(markdown, inBlocks()) };
}

/** Prose that mentions a tag, as in "add a <script> element", does not open one. */
function proseParser() {
  const parser = new MarkdownIt({ html: true });
  const { rules } = parser.renderer;
  rules.fence = rules.code_block = () => "<hr>";
  rules.html_inline = (tokens, index) => {
    const { content } = tokens[index];
    const name = SWALLOWING_TAG.exec(content)?.[1];
    if (!name || tokens.slice(index).some((token) => closes(token.content, name))) return content;
    return parser.utils.escapeHtml(content);
  };
  rules.html_block = (tokens, index) => {
    const { content } = tokens[index];
    // CommonMark runs these three to their closing tag, or else to the end of the file.
    const name = /^\s*<(script|style|textarea)\b/i.exec(content)?.[1];
    return !name || closes(content, name) ? content : new MarkdownIt().render(content);
  };
  return parser;
}

function closes(html: string, name: string): boolean {
  return html.toLowerCase().includes(`</${name.toLowerCase()}`);
}
