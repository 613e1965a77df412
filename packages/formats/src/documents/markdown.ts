import MarkdownIt from "markdown-it";
import { htmlText } from "./html.js";

const FRONT_MATTER = /^---[ \t]*[\r\n]+[\w"'-]+:[\s\S]*?[\r\n](?:---|\.\.\.)[ \t]*(?:[\r\n]|$)/;

/** The prose of CommonMark with tables: no front matter, code blocks, images or link addresses. */
export function markdownText(markdown: string): string {
  const parser = new MarkdownIt({ html: true });
  parser.renderer.rules.fence = parser.renderer.rules.code_block = () => "<hr>";
  return htmlText(parser.render(markdown.replace(FRONT_MATTER, "")));
}
