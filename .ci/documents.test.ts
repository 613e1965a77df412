// Debian's reference manual in English and German, from its PDFs and from EPUBs that pandoc makes.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { records } from "../test/samples.js";
import { checkout } from "./consumer/project.js";

const cache = join(checkout, ".cache/documents");
const manual = join(cache, "usr/share/debian-reference");
const LANGUAGES = ["en", "de"];

const run = (command: string, args: string[], cwd = cache) =>
  execFileSync(command, args, { cwd, stdio: "pipe" });

function chaptersOf(language: string): string[] {
  const names = readdirSync(manual).filter((name) => name.endsWith(`.${language}.html`));
  return ["index", "pr", "ch", "ap"].flatMap((part) =>
    names.filter((name) => name.startsWith(part)).sort(),
  );
}

function pandoc(): string {
  const installed = join(cache, "pandoc/bin/pandoc");
  if (!existsSync(installed)) {
    const flags = "create --yes --quiet --override-channels --channel conda-forge".split(" ");
    run("micromamba", [...flags, "--prefix", join(cache, "pandoc"), "pandoc"]);
  }
  return installed;
}

beforeAll(() => {
  mkdirSync(cache, { recursive: true });
  if (!existsSync(manual)) {
    run("apt-get", ["download", ...LANGUAGES.map((language) => `debian-reference-${language}`)]);
    for (const name of readdirSync(cache))
      if (name.endsWith(".deb")) run("dpkg", ["-x", name, "."]);
  }
  for (const language of LANGUAGES) {
    const [folder, book] = [join(cache, language), join(cache, `${language}.epub`)];
    const chapters = chaptersOf(language);
    if (!existsSync(book)) run(pandoc(), ["--quiet", "-o", book, ...chapters], manual);
    if (existsSync(folder)) continue;
    mkdirSync(folder);
    for (const name of chapters) symlinkSync(join(manual, name), join(folder, name));
  }
}, 900_000);

/** The formats differ in their quotation marks and spaces. A hyphen counts. */
const spelling = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}-]+/gu, " ")
    .trim();

/** Translated sentences: at least five words on both sides, a closing mark, and no copy. */
function prosePairs(paths: string[]): Set<string> {
  const groups = records(["align", ...paths, "--from", "en", "--to", "de"], { cwd: cache });
  const pairs = groups
    .map(({ sourceText, targetText }) => [sourceText, targetText])
    .filter((texts) => texts.every((text) => /[.!?:]\W*$/.test(text) && !/^[#$] /.test(text)))
    .map((texts) => texts.map(spelling))
    .filter((texts) => texts.every((text) => text.split(" ").length >= 5) && texts[0] !== texts[1]);
  return new Set(pairs.map((texts) => texts.join("\t")));
}

function shareFound(expected: Set<string>, paths: string[]): number {
  const found = prosePairs(paths);
  const share = [...expected].filter((pair) => found.has(pair)).length / expected.size;
  console.log(`${paths[0]}: ${(100 * share).toFixed(1)}% of ${expected.size} prose pairs`);
  return share;
}

let fromHtml: Set<string> | undefined;

it.each([
  ["PDF", 0.85, (language: string) => join(manual, `debian-reference.${language}.pdf`)],
  ["EPUB", 0.97, (language: string) => `${language}.epub`],
])("the manual's %s gives the prose pairs of its HTML, at least %d", (_, least, pathOf) => {
  fromHtml ??= prosePairs(LANGUAGES);
  expect(fromHtml.size).toBeGreaterThan(2000);
  expect(shareFound(fromHtml, LANGUAGES.map(pathOf))).toBeGreaterThanOrEqual(least);
});
