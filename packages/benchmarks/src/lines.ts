import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function readLines(file: string): string[] {
  return readFileSync(file, "utf8").trimEnd().split("\n");
}

/** Writes German lines and English ones into `folder`, and returns the two paths. */
export function writeSides(sides: string[][], folder: string): string[] {
  return ["de", "en"].map((language, side) => {
    const file = join(folder, `lines.${language}`);
    writeFileSync(file, `${sides[side].join("\n")}\n`);
    return file;
  });
}
