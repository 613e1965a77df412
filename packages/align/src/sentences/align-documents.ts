import type { EncodedText, Encoder } from "@clsts/scorers";
import { type AlignSentencesOptions, alignSentences } from "./align-sentences.js";

/** A sentence, a line or a cue, on one line. */
export interface NumberedUnit {
  /** What a reader knows it by, from 1. */
  readonly number: number;
  readonly text: string;
}

export interface DividedDocument<Unit> {
  readonly name: string;
  readonly units: readonly Unit[];
  readonly encoder: Encoder;
}

export interface UnitGroup<Unit = NumberedUnit> {
  readonly source: (Unit & EncodedText)[];
  readonly target: (Unit & EncodedText)[];
  readonly score: number | null;
}

export interface Alignment<Unit = NumberedUnit> {
  /** The source and the target. */
  readonly documents: readonly { readonly name: string; readonly language: string }[];
  readonly groups: UnitGroup<Unit>[];
  /** The name of the scorer that gave the scores, if one was given. */
  readonly scorer?: string;
}

/** As `alignSentences`, with all that a report shows. `onWarning` hears if nothing was paired. */
export async function alignDocuments<Unit extends NumberedUnit>(
  source: DividedDocument<Unit>,
  target: DividedDocument<Unit>,
  options: AlignSentencesOptions & { onWarning?: (message: string) => void } = {},
): Promise<Alignment<Unit>> {
  const [sources, targets] = [await encode(source), await encode(target)];
  const groups = (await alignSentences(sources, targets, options)).map((group) => ({
    source: group.source.map((index) => sources[index]),
    target: group.target.map((index) => targets[index]),
    score: group.score,
  }));
  if (groups.length > 0 && !groups.some(isPaired)) {
    options.onWarning?.(`Nothing in ${target.name} seems to translate ${source.name}.`);
  }
  const documents = [source, target].map(({ name, encoder: { language } }) => ({ name, language }));
  return { documents, groups, scorer: options.scorer?.name };
}

export function isPaired({ source, target }: UnitGroup): boolean {
  return source.length > 0 && target.length > 0;
}

async function encode<Unit extends NumberedUnit>({ units, encoder }: DividedDocument<Unit>) {
  const encoded = await encoder.encode(units.map(({ text }) => text));
  return units.map((unit, index) => ({ ...encoded[index], ...unit }));
}
