import { defineConfig } from "vitepress";
import { sourceAliases } from "../../scripts/source-aliases.js";
import { repositoryLinks } from "./links.js";
import { sidebar } from "./sidebar.js";

/** GitHub's rule, which typedoc follows too, so that one anchor works in every place. */
function slugify(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

export default defineConfig({
  title: "clsts",
  description: "How close in meaning two texts in different languages are, and why",
  head: [["link", { rel: "icon", href: "data:," }]],
  markdown: {
    anchor: { slugify },
    // Braces in prose and tables are text, not attributes.
    attrs: { disable: true },
    config(markdown) {
      markdown.use(repositoryLinks);
      // Vue would evaluate a placeholder such as `{{name}}`.
      markdown.renderer.rules.code_inline = (tokens, index) =>
        `<code v-pre>${markdown.utils.escapeHtml(tokens[index].content)}</code>`;
    },
  },
  themeConfig: {
    nav: [
      { text: "Start", link: "/start" },
      { text: "Playground", link: "/playground" },
      { text: "Results", link: "/results" },
      { text: "API", link: "/api/" },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: "local" },
    footer: { message: "The code is under the MIT licence, and the packs under CC BY-SA 4.0." },
  },
  vite: {
    resolve: { alias: sourceAliases },
    worker: { format: "es" },
    build: { target: "es2022", chunkSizeWarningLimit: 2000 },
  },
});
