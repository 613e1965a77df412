import type { DefaultTheme } from "vitepress";
import { readmeFolders } from "./repository.js";

function group(text: string, pages: Record<string, string>, collapsed?: boolean) {
  const items = Object.entries(pages).map(([page, text]) => ({ text, link: `/${page}` }));
  return { text, items, collapsed };
}

function readmes(pattern: RegExp): Record<string, string> {
  const folders = readmeFolders.filter((folder) => pattern.test(folder));
  return Object.fromEntries(folders.map((path) => [`${path}/`, path.split("/")[1] ?? "Overview"]));
}

export const sidebar: DefaultTheme.SidebarItem[] = [
  group("Begin", {
    start: "Five-minute start",
    playground: "Playground",
    "how-it-works": "How it works",
    scorers: "Scorers and scores",
  }),
  group("Jobs", {
    score: "Score",
    search: "Search",
    indexing: "Index a corpus",
    embedding: "Vectors and duplicates",
    mining: "Mine parallel sentences",
    alignment: "Align documents",
    words: "Link words",
    check: "Check translations",
    plagiarism: "Find translated passages",
    cluster: "Run across machines",
  }),
  group("Extend", {
    "add-your-language": "Add your language",
    learning: "Learn from translations",
    mapping: "Map vectors",
    "self-learning": "Map with no dictionary",
    training: "Train vectors",
    plugins: "Write a plugin",
    transformers: "Use a transformer",
  }),
  group("Reference", {
    languages: "Languages and detection",
    "command-line": "Command line",
    library: "Library, runtimes and bundles",
    "api/": "API",
    limits: "Limits",
    input: "Text, tables and documents",
    formats: "Translation formats",
    vectors: "Vector files",
    packs: "Language packs",
    "pack-format": "Pack format",
    "index-format": "Index format",
  }),
  group("Measurements", {
    results: "Results",
    speed: "Speed",
    "paper-a": "Repeat paper A",
    "paper-b": "Repeat paper B",
  }),
  group("Project", { architecture: "Architecture and non-goals", development: "Development" }),
  group("Packages", readmes(/^packages\/(?!lang-)/), true),
  group("Examples", readmes(/^examples/), true),
];
