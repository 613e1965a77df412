import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Contender, Contest, Output, Setting } from "../harness/benchmark.js";
import { tedFiles } from "../inputs/ted.js";

const SHORT = 500;
const LONG = 5000;

/** The percentage of paired groups that have the same lines on both sides. */
function precision({ stdout }: Output): string {
  const paired = stdout
    .trimEnd()
    .split("\n")
    .map((record): { source: number[]; target: number[] } => JSON.parse(record))
    .filter(({ source, target }) => source.length > 0 && target.length > 0);
  const right = paired.filter(({ source, target }) => source.join() === target.join());
  return `${((100 * right.length) / paired.length).toFixed(1)} of ${paired.length}`;
}

export default async function align({ clsts, data, scratch }: Setting): Promise<Contest[]> {
  /** The first `count` lines, with a fifth of the English blanked as a missing chapter. */
  async function contender(count: number): Promise<Contender> {
    const files: string[] = [];
    for (const [side, file] of tedFiles(data).entries()) {
      const lines = (await readFile(file, "utf8")).split("\n", count);
      if (side === 1) lines.fill("", 0.4 * count, 0.6 * count);
      files.push(join(scratch, `${count}-${side}.txt`));
      await writeFile(files[side], lines.join("\n"));
    }
    const flags = ["--lines", "--from", "de", "--to", "en", "--format", "jsonl"];
    return {
      name: `${count} lines`,
      command: [process.execPath, clsts, "align", ...files, ...flags],
    };
  }
  return [
    {
      title: "Align: TED, German with English that lacks its middle fifth",
      contenders: [await contender(SHORT), await contender(LONG)],
      columns: [{ name: "% of pairs right", of: precision }],
    },
  ];
}
