import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import type { Counted } from "./tally.js";

const COUNTED = /^(.*\S)[\t ,;]+(\d+(?:\.\d+)?)$/;

/** A word and its count on each line. Words without counts are taken to be in order of frequency. */
export async function readWordList(path: string): Promise<Counted[]> {
  return (await readText(path)).map((line, rank) => {
    const counted = COUNTED.exec(line);
    return counted ? [counted[1], Number(counted[2])] : [line, 1 / (rank + 10)];
  });
}

/** The lines of a file that are not blank. */
export async function readText(path: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLines(openSource(path))) {
    lines.push(...batch.map((line) => line.text.trim()).filter(Boolean));
  }
  return lines;
}
