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
    start: "Get started",
    "how-it-works": "How it works",
  }),
  group("Try it", {
    playground: "Compare two texts",
    "try-search": "Ask a help centre",
    "try-check": "Check locale files",
  }),
  group("Guides", {
    score: "Score texts",
    search: "Search",
    check: "Check translations",
    alignment: "Align translations",
    plagiarism: "Find translated passages",
    cluster: "Run across machines",
  }),
  group("Extend", { "add-your-language": "Add your language", plugins: "Write a plugin" }),
  group("Reference", {
    languages: "Languages",
    "command-line": "Command line",
    library: "The library",
    "api/": "API",
    input: "Input files",
    "file-formats": "Stored file formats",
  }),
  group("Measurements", {
    results: "Results",
    speed: "Speed",
    papers: "The two papers",
  }),
  group("Project", { development: "Development" }),
  group("Packages", readmes(/^packages\/(?!lang-)/), true),
  group("Examples", readmes(/^examples/), true),
];
