// Every command that writes, on the smallest input that it takes.

import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cipher, vocabulary } from "../packages/training/test/ciphered-language.js";
import { writeContainer } from "../packages/vectors/src/container.js";
import { bin } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, spanish } from "./samples.js";
import { vectorFiles } from "./vector-files.js";

const SIDES = "--from es --to en";

/** A command line without its output, the option that names the output, and a name for it. */
export const WRITERS: [command: string, option: string, file: string][] = [
  [`score --pairs pairs.tsv ${SIDES}`, "--out", "old.tsv"],
  [`search es.txt en.txt ${SIDES}`, "--out", "old.tsv"],
  ["index en.txt --from en", "--out", "old.index"],
  [`mine es.txt en.txt ${SIDES}`, "--out", "old.tmx"],
  [`align es.txt en.txt ${SIDES}`, "--out", "old.html"],
  [`words --pairs pairs.tsv ${SIDES}`, "--out", "old.tsv"],
  [`plagiarism es.txt en.txt ${SIDES}`, "--out", "old.html"],
  [`check pairs.tsv ${SIDES}`, "--out", "old.tsv"],
  [`check pairs.tsv ${SIDES}`, "--keep", "old.tsv"],
  ["translate a1 --from a.vec --to a.vec", "--out", "old.tsv"],
  ["map a.vec b.vec --dictionary ab.tsv --test test.tsv", "--out", "old.mapping"],
  ["train en.txt --minimum-count 1 --threads 1", "--out", "old.vec"],
  ["learn qaa --dictionary qaa.tsv", "--out", "old.pack"],
  ["refit own.pack", "--out", "old.pack"],
  ["convert a.vec", "--out", "old.bin"],
  [`convert pairs.tsv ${SIDES}`, "--out", "old.tmx"],
  ["info a.vec", "--out", "old.tsv"],
  [`eval retrieval es.txt en.txt ${SIDES}`, "--out", "old.tsv"],
  [`eval sts rated.tsv ${SIDES}`, "--plot", "old.svg"],
];

const pairs = spanish.map((text, row) => `${text}\t${english[row]}`);
const ratings = spanish.flatMap((a, row) =>
  english.map((b, column) => `${a}\t${b}\t${row === column ? 5 : column}`),
);

export type Files = Record<string, string | Uint8Array>;

/** Content that a writer may replace at `file`. A pack or a mapping has to be one. */
export function oldContent(file: string): string | Uint8Array {
  // Any other index would take --force.
  if (file.endsWith(".index")) return "";
  const [, kind] = /\.(pack|mapping)$/.exec(file) ?? [];
  return kind ? writeContainer({}, { kind, version: 1 }) : "old";
}

/** A folder with the inputs of `WRITERS`, but for own.pack. */
export function inputFolder(more: Files = {}): string {
  return temporaryFolder({
    ...vectorFiles,
    "es.txt": lines(spanish),
    "en.txt": lines(english),
    "pairs.tsv": lines(pairs),
    "rated.tsv": lines(ratings),
    "qaa.tsv": lines(vocabulary.map((word) => `${cipher(word)}\t${word}`)),
    ...more,
  });
}

/** Runs a line of shell, in which `clsts` is the built CLI. */
export function shell(line: string, cwd: string) {
  const script = `clsts() { "$NODE" "$BIN" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, BIN: bin };
  return spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
}

/** All that is in a folder, to compare before and after. */
export function snapshot(folder: string): Record<string, string> {
  const read = (path: string) => (lstatSync(path).isFile() ? readFileSync(path, "latin1") : "");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(names.map((name) => [name, read(join(folder, name))]));
}
