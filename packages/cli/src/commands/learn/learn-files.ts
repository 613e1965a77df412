import { learnLanguage, openPack } from "@clsts/languages/node";
import type { TextPair } from "@clsts/training";
import { streamPlainLines } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { showProgress, warn } from "../../output/messages.js";
import { readEntries, readParallel } from "./bitext.js";
import type { Learning } from "./layout.js";

export interface LearnFlags extends InputFlags {
  parallel?: string[];
  dictionary?: string[];
  text?: string[];
  heldOut: number;
  licence?: string;
  out: string;
}

export async function learnFiles(language: string, flags: LearnFlags) {
  const { parallel = [], dictionary = [], text = [], licence, heldOut } = flags;
  const english = await openPack("en");
  const files: TextPair[][] = [];
  for (let at = 0; at < parallel.length; at += 2) {
    files.push(
      await readParallel([parallel[at], parallel[at + 1]], english, { ...flags, from: language }),
    );
  }
  for (const path of dictionary) files.push(await readEntries(path, language, english, flags));
  const texts: string[] = [];
  for (const path of text) {
    for await (const lines of streamPlainLines(path, { ...flags, from: language }).batches) {
      for (const line of lines) texts.push(line.text);
    }
  }

  const onProgress = showProgress("Learning");
  const options = { language, texts, licence, heldOut, onProgress, onWarning: warn };
  const { pack, bytes, ...figures } = await learnLanguage(files.flat(), options);
  const report: Learning = {
    language,
    pack: flags.out,
    bytes: bytes.length,
    words: pack.size,
    ngrams: pack.ngrams?.size ?? 0,
    ...figures,
  };
  return { bytes, report };
}
