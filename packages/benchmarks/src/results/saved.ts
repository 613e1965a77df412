import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeOutput } from "@clsts/formats/node";

/** Measures once, and again only if the label, or the size or date of an input file, changes. */
export async function saved<Result>(
  folder: string,
  { label, inputs }: { label: string; inputs: string[] },
  measure: () => Result,
): Promise<Result> {
  const key = createHash("sha256").update(JSON.stringify([label, inputs.map(stamp)]));
  const path = join(folder, `${key.digest("hex").slice(0, 32)}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
  const result = measure();
  mkdirSync(folder, { recursive: true });
  await writeOutput(path, [JSON.stringify(result)]);
  return result;
}

function stamp(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [stats?.size, stats?.mtimeMs];
  return readdirSync(path)
    .sort()
    .map((name) => [name, stamp(join(path, name))]);
}
