import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { MarkdownRenderer } from "vitepress";
import { readmeFolders, root } from "./repository.js";

/**
 * Pages link as they would in the repository, so that they read well there too. On the site, a link
 * to a README goes to its copy, and one to any other file outside docs/ is left as text.
 */
export function repositoryLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("repository-links", ({ tokens, env }) => {
    const page: string | undefined = env.relativePath;
    if (page === undefined) return;
    const inline = tokens.flatMap(({ children }) => children ?? []);
    for (const [index, token] of inline.entries()) {
      const href = token.type === "link_open" ? token.attrGet("href") : null;
      if (href === null || /^([a-z]+:|[#/])/.test(href)) continue;
      const address = siteAddress(href, page);
      if (address !== undefined) {
        token.attrSet("href", address);
        continue;
      }
      const close = inline.slice(index).find(({ type }) => type === "link_close");
      for (const end of close ? [token, close] : []) Object.assign(end, { type: "text" });
    }
  });
}

/** Nothing for a file that the site lacks. A missing file stays a link, so the build reports it. */
function siteAddress(href: string, page: string): string | undefined {
  const [path, anchor] = href.split(/(?=#)/);
  const folder = posix.dirname(page);
  const target = posix.join(readmeFolders.includes(folder) ? "" : "docs", folder, path);
  const owner = target.replace(/\/(README\.md)?$/, "");
  if (readmeFolders.includes(owner)) return `/${owner}/${anchor ?? ""}`;
  if (target.startsWith("docs/")) return `${target.slice("docs".length)}${anchor ?? ""}`;
  return existsSync(join(root, target)) ? undefined : `/${target}.md`;
}
