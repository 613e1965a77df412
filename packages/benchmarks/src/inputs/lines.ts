import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

export function readLines(file: string): string[] {
  return readFileSync(file, "utf8").trimEnd().split("\n");
}

/** The cells of a file of tab-separated values that has no quoting. */
export function readRows(file: string): string[][] {
  return readLines(file).map((line) => line.split("\t"));
}

/** Returns `file`. */
export function writeLines(file: string, lines: readonly string[]): string {
  writeFileSync(file, `${lines.join("\n")}\n`);
  return file;
}

/** Writes German lines and English ones into `folder`, and returns the two paths. */
export function writeSides(sides: string[][], folder: string): string[] {
  return ["de", "en"].map((language, side) =>
    writeLines(join(folder, `lines.${language}`), sides[side]),
  );
}

/** Every line of a language's text files in the data, once, with TED's de-en pairs first. */
export function distinctLines(data: string, language: string): string[] {
  const files = ["retrieval", "tuning", "xhosa"].flatMap((folder) =>
    readdirSync(join(data, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(`.${language}`) || basename(file) === `${language}.txt`)
      .sort()
      .map((file) => join(data, folder, file)),
  );
  const ted = join(data, `retrieval/ted/de-en.${language}`);
  return [...new Set([ted, ...files].flatMap(readLines))];
}
