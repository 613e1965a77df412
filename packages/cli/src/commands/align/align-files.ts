import { relative } from "node:path";
import {
  type Alignment,
  alignDocuments,
  orderChapters,
  type UnitGroup,
} from "@clsts/align/internal";
import { joinSentences } from "@clsts/text/internal";
import { resultTag } from "../../input/language-tag.js";
import { sentencesOf } from "../../input/sentences.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { showProgress, warn } from "../../output/messages.js";
import { openEncoders } from "../../scoring/encoders.js";
import { chosenScorer } from "../../scoring/scorer.js";
import type { Document, Unit } from "./read-documents.js";

export type Group = UnitGroup<Unit>;

/** A file's extension, and a language before it. */
const ENDINGS = /(?:[-_.][a-z]{2}(?:[-_][A-Z]{2})?)?\.\w+(?:\.gz)?$/;

export async function alignFiles(files: Document[], flags: ScoringFlags): Promise<Alignment<Unit>> {
  const scorer = await chosenScorer(flags);
  const [first, second] = files.map(({ name, chapters }) => ({
    name,
    texts: chapters
      .flatMap(({ text }) => text.split(/[\r\n]+/))
      .filter((line) => line.trim() !== ""),
  }));
  const encoders = await openEncoders(first, second, flags);
  const sides = files.map((file, side) => unitsByChapter(file, encoders[side].language));
  if (!areNamedAlike(files)) {
    // A single file has the true order.
    const side = sides[1].length > 1 ? 1 : 0;
    const pair = [encoders[1 - side], encoders[side]];
    sides[side] = await orderChapters(sides[side], sides[1 - side].flat(), pair);
  }
  const [source, target] = files.map(({ name }, side) => {
    return { name, units: sides[side].flat(), encoder: encoders[side] };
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

function unitsByChapter({ chapters, isFolder }: Document, language: string): Unit[][] {
  return chapters.map((chapter) => {
    const units =
      chapter.units ??
      sentencesOf(chapter, language).map((unit, index) => ({ ...unit, number: index + 1 }));
    return isFolder ? units.map((unit) => ({ ...unit, file: chapter.name })) : units;
  });
}

/** Whether the chapters are in one order by their names, as `ch1.de.html` and `ch1.en.md` are. */
function areNamedAlike(files: Document[]): boolean {
  if (files.every(({ chapters }) => chapters.length === 1)) return true;
  const [fewer, more] = files
    .map(({ name, chapters }) =>
      chapters.map((chapter) => relative(name, chapter.name).replace(ENDINGS, "")),
    )
    .sort((a, b) => a.length - b.length);
  return fewer.every((name) => more.includes(name));
}
