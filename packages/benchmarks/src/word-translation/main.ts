// Usage: npm run word-translation -- [LANGUAGE...]
import { join } from "node:path";
import type { MappingMethod } from "@clsts/mapping";
import { MAPPING_METHODS, RETRIEVALS } from "@clsts/mapping/internal";
import { Argument, Command, Option } from "commander";
import { CACHE, DEFAULT_DATA } from "../repository.js";
import { runScript } from "../script.js";
import { measure, type ProtocolOptions, readSplit } from "./protocol.js";
import { SPACY_MODELS } from "./spacy-models.js";
import { provideTable } from "./tables.js";

interface Options extends ProtocolOptions {
  data: string;
  models?: string;
  methods: MappingMethod[];
}

async function run(languages: string[], options: Options): Promise<void> {
  const folders = { cache: CACHE, models: options.models };
  const english = await provideTable("en", folders);
  const percent = (share: number | null) => (share === null ? "none" : (100 * share).toFixed(1));
  console.log(
    "| Language | Method | P@1 | P@5 | Coverage | Seconds to fit |\n|---|---|---|---|---|---|",
  );
  for (const language of languages) {
    const table = await provideTable(language, folders);
    const split = await readSplit(join(options.data, "dictionaries", "muse", `${language}-en.tsv`));
    for (const method of options.methods) {
      const { p1, p5, coverage, seconds } = measure(table, english, split, { ...options, method });
      const cells = [language, method, ...[p1, p5, coverage].map(percent), seconds.toFixed(1)];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
}

const languages = Object.keys(SPACY_MODELS).filter((tag) => tag !== "en");
const program = new Command("npm run word-translation --")
  .description("Measures each mapping method by word translation into English")
  .addArgument(new Argument("[languages...]").choices(languages).default(["es", "it", "hr"]))
  .addOption(new Option("--methods <names...>").choices(MAPPING_METHODS).default(MAPPING_METHODS))
  .addOption(new Option("--retrieval <name>").choices(RETRIEVALS).default("nearest"))
  .option("--keep-target", "leave the English vectors as they are")
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--models <folder>", "holds spaCy models under their names (default: fetch them)")
  .action(run);
await runScript(program);
