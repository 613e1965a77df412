import { join } from "node:path";
import { defineConfig } from "vitepress";
import { sourceAliases } from "../../scripts/source-aliases.js";
import { repositoryLinks } from "./links.js";
import { root } from "./repository.js";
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
  description:
    "A JavaScript library and command line that compares, searches and checks text across fifty languages",
  head: [["link", { rel: "icon", href: "data:," }]],
  // Every page of the sidebar would be fetched beside the playground's first packs.
  router: { prefetchLinks: false },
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
      {
        text: "Playground",
        items: [
          { text: "Compare two texts", link: "/playground" },
          { text: "Ask a help centre", link: "/try-search" },
          { text: "Check locale files", link: "/try-check" },
        ],
      },
      { text: "Results", link: "/results" },
      { text: "API", link: "/api/" },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: "local" },
    footer: { message: "The code is under the MIT licence, and the packs under CC BY-SA 4.0." },
  },
  vite: {
    resolve: {
      alias: [...sourceAliases, { find: /^clsts$/, replacement: join(root, "src/index.ts") }],
    },
    // The packages say that they have no side effects, but the aliases lead past their manifests.
    worker: {
      format: "es",
      rollupOptions: {
        treeshake: {
          moduleSideEffects: (id) => !/\/(packages|src)\//.test(id) || id.includes("node_modules"),
        },
      },
    },
    build: { target: "es2022", chunkSizeWarningLimit: 2000 },
  },
});
