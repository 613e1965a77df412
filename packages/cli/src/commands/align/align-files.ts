import { alignSentences, type Sentence } from "@clsts/align";
import type { Encoder } from "@clsts/scorers";
import { joinSentences } from "@clsts/text/internal";
import { resultTag } from "../../input/language-tag.js";
import { sentencesOf } from "../../input/sentences.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { showProgress, warn } from "../../output/messages.js";
import { openEncoders } from "../../scoring/encoders.js";
import { openScorer } from "../../scoring/scorer.js";
import type { Document, Unit } from "./read-documents.js";

export type EncodedUnit = Unit & Sentence;

export interface Group {
  source: EncodedUnit[];
  target: EncodedUnit[];
  score: number | null;
}

export interface Alignment {
  /** The source and the target. */
  files: { name: string; language: string }[];
  groups: Group[];
}

export async function alignFiles(documents: Document[], flags: ScoringFlags): Promise<Alignment> {
  const scorer = await openScorer(flags);
  const [first, second] = documents.map(({ name, text }) => ({
    name,
    texts: text.split(/[\r\n]+/).filter((line) => line.trim() !== ""),
  }));
  const encoders = await openEncoders(first, second, flags);
  const [sources, targets] = await Promise.all(
    documents.map((document, side) => encode(document, encoders[side])),
  );
  const onProgress = showProgress("Aligning");
  const found = await alignSentences(sources, targets, { scorer, onProgress });
  const groups = found.map(({ source, target, score }) => ({
    source: source.map((index) => sources[index]),
    target: target.map((index) => targets[index]),
    score,
  }));
  if (groups.every(({ source, target }) => source.length === 0 || target.length === 0)) {
    warn(`Nothing in ${second.name} seems to translate ${first.name}.`);
  }
  const files = [flags.from, flags.to].map((given, side) => ({
    name: documents[side].name,
    language: resultTag(given, encoders[side].language),
  }));
  return { files, groups };
}

/** One side of a group on one line. */
export function textOf(units: readonly Unit[]): string {
  return joinSentences(units.map(({ text }) => text));
}

async function encode(document: Document, encoder: Encoder): Promise<EncodedUnit[]> {
  const all =
    document.units ??
    sentencesOf(document, encoder.language).map((unit, index) => ({ ...unit, number: index + 1 }));
  const encoded = await encoder.encode(all.map((unit) => unit.text));
  return all.map((unit, index) => ({ ...unit, ...encoded[index] }));
}
