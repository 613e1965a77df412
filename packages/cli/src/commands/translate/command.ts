import { inputError } from "@clsts/errors";
import {
  applyMapping,
  isFittedOn,
  type Mapping,
  type MappingSide,
  type RetrievalOptions,
  translateWords,
} from "@clsts/mapping";
import { frequentWords } from "@clsts/mapping/internal";
import type { VectorTable } from "@clsts/vectors";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { wholeNumber } from "../../options/values.js";
import { showProgress, warn } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { checkAlignment } from "../../vectors/check-alignment.js";
import { openMapping } from "../../vectors/mapping.js";
import { VECTORS_HELP } from "../../vectors/open.js";
import {
  addRetrievalOptions,
  addVectorOptions,
  type OpenedVectors,
  openSides,
  type SideFlags,
} from "../../vectors/sides.js";
import { type Entry, layout } from "./layout.js";

interface Flags extends SideFlags, RetrievalOptions, OutputFlags {
  from: string;
  to: string;
  mapping?: string;
  top?: number;
  lexicon?: number;
}

export function define(command: Command): void {
  command
    .summary("list a word's translations, or export a lexicon")
    .description(
      "List each word's closest words in another language. Packs and aligned vector files need " +
        "no mapping. A mapping works in both directions.",
    )
    .argument("[words...]", "the words to translate, in any capitals")
    .requiredOption("--from <language>", VECTORS_HELP)
    .requiredOption("--to <language>", "the same for the translations")
    .option("--mapping <file>", "a mapping from clsts map, fitted on these vectors")
    .option("--top <n>", "translations for each word (default: 5; 1 in a lexicon)", wholeNumber(1))
    .option("--lexicon <n>", "translate the n most frequent words", wholeNumber(1))
    .addHelpText(
      "after",
      examples(
        "translate perro gato --from es --to en",
        "translate cane --from it.vec --to en.vec --mapping it-en.mapping --retrieval csls",
        "translate --from de --to es --lexicon 5000 --out de-es.tsv",
      ),
    )
    .action(run);
  addRetrievalOptions(command);
  addVectorOptions(command);
  addEncodingOption(command);
  addOutputOptions(command);
}

async function run(given: string[], flags: Flags): Promise<void> {
  const { lexicon, top = lexicon ? 1 : 5, retrieval, candidates } = flags;
  if (given.length > 0 === (lexicon !== undefined)) {
    throw usageError("Give either the words to translate or --lexicon N.");
  }

  async function* results(): AsyncGenerator<Entry[]> {
    const mapping = flags.mapping === undefined ? undefined : await openMapping(flags.mapping);
    const [from, to] = await openSides(flags.from, flags.to, flags);
    const [source, target] = mapping ? joinByMapping(mapping, from, to) : joinAsTheyAre(from, to);
    const words = lexicon ? frequentWords(source, lexicon) : given;
    const onProgress = showProgress("Translating");
    const found = translateWords(source, target, words, { top, retrieval, candidates, onProgress });
    const unknown = words.filter((_, index) => found[index] === null);
    if (unknown.length > 0) warn(`${flags.from} has no vector for: ${unknown.join(", ")}`);
    yield words.map((word, index) => ({ word, translations: found[index] }));
  }
  await print(results(), layout, flags);
}

function joinByMapping(mapping: Mapping, from: OpenedVectors, to: OpenedVectors): VectorTable[] {
  // A mapping onto one pack leads into the space of them all.
  const isThere = (side: MappingSide, { pack }: OpenedVectors) =>
    side === "target" && pack !== undefined && pack.space === mapping.space;
  const carry = (side: MappingSide, vectors: OpenedVectors) =>
    isThere(side, vectors) ? vectors.table : applyMapping(mapping, side, vectors.table);
  const isReversed =
    !isFittedOn(mapping, "source", from.table) && isFittedOn(mapping, "source", to.table);
  return isReversed
    ? [carry("target", from), carry("source", to)]
    : [carry("source", from), carry("target", to)];
}

function joinAsTheyAre(from: OpenedVectors, to: OpenedVectors): VectorTable[] {
  if (from.pack && to.pack && from.pack.space !== to.pack.space) {
    throw inputError(
      "CLSTS_SPACE_MISMATCH",
      `The packs are in different spaces, ${from.pack.space} and ${to.pack.space}. Bring one into the other's with "clsts refit".`,
    );
  }
  if (!from.pack || !to.pack) checkAlignment(from.table, to.table);
  return [from.table, to.table];
}
