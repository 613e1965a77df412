import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { answersOfAllPairs, answersOfSearch, percentRight } from "../inputs/answers.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { type Comparison, describeLosses } from "../scale/losses.js";

/** A language's file and the English one, in either of the data's two layouts. */
function filesOf(folder: string, language: string): string[] | undefined {
  const layouts = [
    [`${language}-en.${language}`, `${language}-en.en`],
    [`${language}.txt`, "en.txt"],
  ];
  return layouts
    .map((names) => names.map((name) => join(folder, name)))
    .find((files) => files.every(existsSync));
}

export default async function shortlist(setting: Setting): Promise<string> {
  const { data, scratch, clsts, threads, size } = setting;
  const program = await bundleProgram("all-pairs", scratch);
  const shipped = join(dirname(clsts), "..");

  function compare(name: string, language: string, originals: string[]): Comparison {
    console.error(`${name}…`);
    const sides = originals.map(readLines).map((lines) => lines.slice(0, size(lines.length)));
    const files = ["queries.txt", "corpus.txt"].map((file, side) =>
      writeLines(join(scratch, file), sides[side]),
    );
    const packs = [language, "en"].map((tag) => join(shipped, `${tag}.pack`));
    const options = ["--from", language, "--to", "en", "--format", "jsonl", `--threads=${threads}`];
    const printed = execFileSync(process.execPath, [clsts, "search", ...files, ...options], {
      encoding: "utf8",
      maxBuffer: Infinity,
      stdio: "pipe",
    });
    const precisionOf = (answers: number[]) => percentRight(answers, sides[1], sides[1]);
    return {
      name,
      search: precisionOf(answersOfSearch(printed)),
      allPairs: precisionOf(answersOfAllPairs(program, [...packs, ...files])),
    };
  }

  const languages = readdirSync(shipped)
    .filter((file) => file.endsWith(".pack") && file !== "en.pack")
    .map((file) => basename(file, ".pack"));
  const comparisons = readdirSync(join(data, "retrieval")).flatMap((set) =>
    languages.flatMap((language) => {
      const files = filesOf(join(data, "retrieval", set), language);
      return files ? [compare(`${set} ${language}`, language, files)] : [];
    }),
  );
  return describeLosses(comparisons);
}
