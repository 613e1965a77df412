import type { ParallelArticle } from "@clsts/eval/internal";
import type { Control } from "@clsts/kernels";
import {
  type DictionaryEntry,
  evaluateTranslation,
  type TranslationAccuracy,
} from "@clsts/mapping";
import {
  createEncoder,
  createTableEncoder,
  greedy,
  mean,
  optimal,
  type Scorer,
  weighted,
} from "@clsts/scorers";
import { type Pack, packToTable, type VectorTable } from "@clsts/vectors";
import { type Measurement, measure, type RatedPair, type RatedSet } from "./measure.js";
import { holdOut, mapByAdam, onePairPerWord, TRAINING_PAIRS } from "./pipeline.js";
import { PUBLISHED_TRANSLATION } from "./published.js";
import type { Encoders } from "./scoring.js";

/** The data, by language. Whatever comes back `undefined` leaves its figures not measured. */
export interface PaperAData {
  readonly sets: readonly RatedSet[];
  readonly simlex?: readonly RatedPair[];
  /** For the parallel-sentence and plagiarism experiments. Targets are in English. */
  readonly standIns?: {
    readonly language: string;
    readonly articles: readonly ParallelArticle[];
    /** Other parallel lines, from which CL-VSM learns its dictionary. */
    readonly training: Pick<ParallelArticle, "source" | "target">;
  };
  /** Into English, frequent words first. */
  dictionary(language: string): Promise<readonly DictionaryEntry[] | undefined>;
  /** As they were trained, frequent words first. Each language is asked for once. */
  vectors(language: string): Promise<VectorTable | undefined>;
  pack(language: string): Promise<Pack | undefined>;
}

export interface PaperAOptions extends Control {
  /** Measured beside the paper's three scorers and `weighted`. */
  readonly scorers?: readonly Scorer[];
  /** Leaves this many of each language's commonest words out of the rated sets. Default: 0. */
  readonly dropFrequent?: number;
}

/** The paper's pipeline on raw vectors, and the packs. */
export const PIPELINES = ["replica", "packs"] as const;
export type Pipeline = (typeof PIPELINES)[number];

/** One way to put a language and English in one space, and what was measured with it. */
interface Trial {
  readonly sets: ReadonlyMap<RatedSet, Measurement>;
  readonly translation?: TranslationAccuracy;
  /** The number of dictionary pairs that the mapping was fitted on. */
  readonly pairs?: number;
}

interface LanguageResults extends Partial<Record<Pipeline, Trial>> {
  /** The replica with dictionaries of several sizes, and the scorer `optimal`. */
  readonly study: Trial[];
}

export interface PaperAResults {
  readonly scorers: readonly Scorer[];
  readonly sets: readonly RatedSet[];
  readonly simlex: RatedSet | undefined;
  readonly languages: ReadonlyMap<string, LanguageResults>;
}

export const STUDY_SIZES = [1000, 2000, 3000, 4000];
const ENGLISH = "en";
const SIMLEX = "SimLex-999";

/** Runs the paper's experiments. Besides English, one language's vectors are held at a time. */
export async function runExperiments(
  data: PaperAData,
  { scorers: added = [], dropFrequent = 0, signal, onProgress }: PaperAOptions,
): Promise<PaperAResults> {
  const scorers = [...new Set([optimal, greedy, mean, weighted, ...added])];
  const simlex = data.simlex && { name: SIMLEX, language: ENGLISH, pairs: data.simlex };
  const allSets = simlex ? [...data.sets, simlex] : data.sets;
  const tags = new Set([
    ...Object.keys(PUBLISHED_TRANSLATION),
    ...allSets.map((set) => set.language),
  ]);
  const english = { vectors: await data.vectors(ENGLISH), pack: await data.pack(ENGLISH) };
  const languages = new Map<string, LanguageResults>();

  for (const tag of tags) {
    signal?.throwIfAborted();
    const sets = allSets.filter((set) => set.language === tag);
    const dictionary = tag === ENGLISH ? undefined : await data.dictionary(tag);
    const task = { sets, scorers, dropFrequent, signal, ...holdOut(dictionary ?? []) };
    const results: LanguageResults = { study: [] };
    const pack = await data.pack(tag);
    if (pack && english.pack) results.packs = await tryPacks(pack, english.pack, task);
    if (english.vectors && tag === ENGLISH) {
      results.replica = await tryTables(english.vectors, english.vectors, task);
    } else if (english.vectors && dictionary) {
      const vectors = await data.vectors(tag);
      if (vectors) Object.assign(results, await replicate(vectors, english.vectors, task));
    }
    languages.set(tag, results);
    onProgress?.(languages.size, tags.size);
  }
  return { scorers, sets: data.sets, simlex, languages };
}

interface Task extends ReturnType<typeof holdOut> {
  readonly sets: readonly RatedSet[];
  readonly scorers: readonly Scorer[];
  readonly dropFrequent: number;
  readonly signal?: AbortSignal;
}

async function replicate(source: VectorTable, english: VectorTable, task: Task) {
  const pairs = onePairPerWord(source, english, task.train);
  async function tryWith(size: number, scorers: readonly Scorer[]): Promise<Trial> {
    const chosen = pairs.slice(0, size);
    const mapped = mapByAdam(source, english, chosen, task.signal);
    return { ...(await tryTables(mapped, english, { ...task, scorers })), pairs: chosen.length };
  }
  const replica = await tryWith(TRAINING_PAIRS, task.scorers);
  const study: Trial[] = [];
  for (const size of STUDY_SIZES) {
    if (task.sets.length > 0 && size <= pairs.length) study.push(await tryWith(size, [optimal]));
  }
  return { replica, study };
}

async function tryTables(source: VectorTable, english: VectorTable, task: Task): Promise<Trial> {
  const encoderOf = (table: VectorTable) => createTableEncoder(table, { space: ENGLISH });
  return {
    sets: await measureSets([encoderOf(source), encoderOf(english)], task),
    translation: task.test.length > 0 ? evaluateTranslation(source, english, task.test) : undefined,
  };
}

async function tryPacks(source: Pack, english: Pack, task: Task): Promise<Trial> {
  return {
    sets: await measureSets([createEncoder(source), createEncoder(english)], task),
    translation:
      task.test.length > 0
        ? evaluateTranslation(packToTable(source), packToTable(english), task.test)
        : undefined,
  };
}

async function measureSets(encoders: Encoders, task: Task) {
  const measurements = new Map<RatedSet, Measurement>();
  for (const set of task.sets) {
    const frequent = set.name === SIMLEX ? 0 : task.dropFrequent;
    measurements.set(set, await measure(set.pairs, encoders, task.scorers, frequent));
  }
  return measurements;
}
