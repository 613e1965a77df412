// Usage: npm run self-learning -- [START...] [--pairs de-en...] [--seeds 1...]
import { join } from "node:path";
import { readDictionary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import {
  applyMapping,
  type DictionaryEntry,
  evaluateTranslation,
  type SelfLearningStart,
  selfLearn,
} from "@clsts/mapping";
import { firstDistinctRows, SELF_LEARNING_STARTS, selectRows } from "@clsts/mapping/internal";
import { fold } from "@clsts/text";
import { VectorTable } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";
import { Argument, Command } from "commander";
import { CACHE, DEFAULT_DATA } from "../repository.js";
import { runScript } from "../script.js";
import { type Folders, provideModel, provideTable } from "./tables.js";

const WORDS = 10_000;

interface Options {
  pairs: string[];
  seeds: string[];
  data: string;
  models?: string;
}

async function measureStarts(starts: SelfLearningStart[], options: Options): Promise<void> {
  const folders = { cache: CACHE, models: options.models };
  console.log("| Pair | Start | Seed | P@1 | Words tested | Confidence | CPU seconds |");
  console.log("|---|---|--:|--:|--:|--:|--:|");
  for (const pair of options.pairs) {
    const [from, to] = pair.split("-");
    const source = await frequentTable(from, folders);
    const target = await frequentTable(to, folders);
    const test = await testEntries(from, to, options.data, source);
    for (const start of starts) {
      const tables =
        start === "numerals"
          ? [await withNumerals(source, from, folders), await withNumerals(target, to, folders)]
          : [source, target];
      for (const seed of options.seeds.map(Number)) {
        console.log(
          `| ${[pair, start, seed, ...measure(tables, test, { start, seed })].join(" | ")} |`,
        );
      }
    }
  }
}

function measure(
  [source, target]: VectorTable[],
  test: DictionaryEntry[],
  options: { start: SelfLearningStart; seed: number },
): string[] {
  const before = process.cpuUsage();
  const { mapping, confidence, failed } = selfLearn(source, target, options);
  const { user, system } = process.cpuUsage(before);
  const from = applyMapping(mapping, "source", source);
  const to = applyMapping(mapping, "target", target);
  const { p1, tested } = evaluateTranslation(from, to, test, { retrieval: "nearest" });
  return [
    p1 === null ? "none" : (100 * p1).toFixed(1),
    `${tested}`,
    confidence.toFixed(3) + (failed ? ", failed" : ""),
    ((user + system) / 1e6).toFixed(0),
  ];
}

/** The most frequent words that have a vector of their own. */
async function frequentTable(language: string, folders: Folders): Promise<VectorTable> {
  const { words, vectors } = await provideTable(language, folders);
  const rows = firstDistinctRows(vectors, WORDS);
  return new VectorTable(
    rows.map((row) => words[row]),
    selectRows(vectors, rows),
  );
}

/** MUSE's pairs that are spelled differently. Two other languages are joined through English. */
async function testEntries(
  from: string,
  to: string,
  data: string,
  { words }: VectorTable,
): Promise<DictionaryEntry[]> {
  async function intoEnglish(language: string) {
    const path = join(data, "dictionaries", "muse", `${language}-en.tsv`);
    return (await readDictionary(openSource(path), { header: false })).pairs;
  }
  const known = new Set(words);
  const entries = (await intoEnglish(from)).filter(({ source }) => known.has(fold(source)));
  const joined = to === "en" ? entries : throughEnglish(entries, await intoEnglish(to));
  return joined.filter(({ source, target }) => fold(source) !== fold(target));
}

function throughEnglish(
  sources: readonly DictionaryEntry[],
  targets: readonly DictionaryEntry[],
): DictionaryEntry[] {
  const translations = new Map<string, string[]>();
  for (const { source: word, target: english } of targets) {
    translations.set(english, [...(translations.get(english) ?? []), word]);
  }
  return sources.flatMap(({ source, target: english }) =>
    (translations.get(english) ?? []).map((target) => ({ source, target })),
  );
}

/** The protocol's word lists have no numerals, so the model's own, up to 999, go at the end. */
async function withNumerals(table: VectorTable, language: string, folders: Folders) {
  const numerals = await readVectors(await provideModel(language, folders), {
    filter: (word) => /^(0|[1-9]\d{0,2})$/.test(word),
  });
  const words = [...table.words, ...numerals.words];
  const data = new Float32Array(words.length * table.dimensions);
  data.set(table.vectors.data);
  data.set(numerals.vectors.data, table.vectors.data.length);
  return new VectorTable(words, { rows: words.length, columns: table.dimensions, data });
}

const program = new Command("npm run self-learning --")
  .description("Measures each start of self-learning by word translation among 10,000 words")
  .addArgument(
    new Argument("[starts...]").choices(SELF_LEARNING_STARTS).default(SELF_LEARNING_STARTS),
  )
  .option("--pairs <pairs...>", "source and target languages", ["de-en", "de-es"])
  .option("--seeds <seeds...>", "one run for each", ["1"])
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--models <folder>", "holds spaCy models under their names (default: fetch them)")
  .action(measureStarts);
await runScript(program);
