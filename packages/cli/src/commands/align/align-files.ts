import { type Alignment, alignDocuments, type UnitGroup } from "@clsts/align/internal";
import { joinSentences } from "@clsts/text/internal";
import { resultTag } from "../../input/language-tag.js";
import { sentencesOf } from "../../input/sentences.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { showProgress, warn } from "../../output/messages.js";
import { openEncoders } from "../../scoring/encoders.js";
import { chosenScorer } from "../../scoring/scorer.js";
import type { Document, Unit } from "./read-documents.js";

export type Group = UnitGroup<Unit>;

export async function alignFiles(files: Document[], flags: ScoringFlags): Promise<Alignment<Unit>> {
  const scorer = await chosenScorer(flags);
  const [first, second] = files.map(({ name, text }) => ({
    name,
    texts: text.split(/[\r\n]+/).filter((line) => line.trim() !== ""),
  }));
  const [source, target] = (await openEncoders(first, second, flags)).map((encoder, side) => {
    return { name: files[side].name, units: unitsOf(files[side], encoder.language), encoder };
  });
  const options = { scorer, onProgress: showProgress("Aligning"), onWarning: warn };
  const alignment = await alignDocuments(source, target, options);
  const documents = alignment.documents.map(({ name, language }, side) => {
    return { name, language: resultTag([flags.from, flags.to][side], language) };
  });
  return { ...alignment, documents };
}

/** One side of a group on one line. */
export function textOf(units: readonly Unit[]): string {
  return joinSentences(units.map(({ text }) => text));
}

function unitsOf(document: Document, language: string): Unit[] {
  if (document.units) return document.units;
  return sentencesOf(document, language).map((unit, index) => ({ ...unit, number: index + 1 }));
}
