import { evaluateRetrieval } from "@clsts/eval";
import { openPack } from "@clsts/languages/node";
import { coverage, createEncoder } from "@clsts/scorers";
import { search } from "@clsts/search";
import { learnPack, type TextPair } from "@clsts/training";
import { holdOut } from "@clsts/training/internal";
import { type Pack, parsePack } from "@clsts/vectors";
import { streamPlainLines } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { showProgress, warn } from "../../output/messages.js";
import { meanCoverage } from "../../scoring/mean-coverage.js";
import { readEntries, readParallel } from "./bitext.js";
import type { HeldOut, Learning } from "./layout.js";

export interface LearnFlags extends InputFlags {
  parallel?: string[];
  dictionary?: string[];
  text?: string[];
  heldOut: number;
  licence?: string;
  out: string;
}

/** Under this, most searches with the pack would fail. */
const MINIMUM_USEFUL_PRECISION = 0.5;

export async function learnFiles(language: string, flags: LearnFlags) {
  const { parallel = [], dictionary = [], text = [], licence } = flags;
  const english = await openPack("en");
  const files: TextPair[][] = [];
  for (let at = 0; at < parallel.length; at += 2) {
    files.push(await readParallel([parallel[at], parallel[at + 1]], english, flags));
  }
  for (const path of dictionary) files.push(await readEntries(path, language, english, flags));
  const texts: string[] = [];
  for (const path of text) {
    for await (const lines of streamPlainLines(path, flags).batches) {
      for (const line of lines) texts.push(line.text);
    }
  }

  const { training, test } = holdOut(files.flat(), flags.heldOut);
  const onProgress = showProgress("Learning");
  const options = { language, teacher: english, texts, licence, onProgress, onWarning: warn };
  const { bytes, used } = await learnPack(training, options);
  const pack = parsePack(bytes);
  const report: Learning = {
    language,
    pack: flags.out,
    bytes: bytes.length,
    words: pack.size,
    ngrams: pack.ngrams?.size ?? 0,
    used,
    skipped: training.length - used,
    heldOut: test.length > 0 ? await measure(test, pack, english) : null,
  };
  return { bytes, report };
}

async function measure(test: TextPair[], pack: Pack, english: Pack): Promise<HeldOut> {
  const queries = createEncoder(pack).encode(test.map(({ source }) => source));
  const corpus = createEncoder(english).encode(test.map(({ target }) => target));
  const { matches } = await search(queries, corpus, { top: 5 });
  const { p1, p5 } = evaluateRetrieval(matches.map((found) => found.map(({ index }) => index)));
  if (p1 < MINIMUM_USEFUL_PRECISION) {
    warn(
      "The pack misses most held-out translations. Check that the files' lines match, or add more text.",
    );
  }
  return { pairs: test.length, p1, p5, wordCoverage: meanCoverage(queries.map(coverage)) };
}
