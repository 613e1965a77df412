import MarkdownIt from "markdown-it";
import { type Extract, extractHtml } from "./html.js";
import { lineRanges, narrow, type Piece, type Range } from "./origin.js";

const FRONT_MATTER = /^---[ \t]*[\r\n]+[\w"'-]+:[\s\S]*?[\r\n](?:---|\.\.\.)[ \t]*(?:[\r\n]|$)/;

/** The prose of CommonMark with tables: no front matter, code blocks, images or link addresses. */
export function extractMarkdown(markdown: string): Extract {
  const parser = new MarkdownIt({ html: true });
  parser.renderer.rules.fence = parser.renderer.rules.code_block = () => "<hr>";
  // The front matter leaves its line ends, so that the parser's line numbers are the file's.
  const body = markdown.replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]+/g, " "));
  const rangeOf = lineRanges(markdown, /\r\n?|\n/);

  let html = "";
  let lines = rangeOf(0, 0);
  const blocks: { htmlEnd: number; lines: Range }[] = [];
  for (const token of parser.parse(body, {})) {
    if (token.map) lines = rangeOf(token.map[0], token.map[1]);
    html += parser.renderer.render([token], parser.options, {});
    blocks.push({ htmlEnd: html.length, lines });
  }
  const { text, pieces } = extractHtml(html);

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
