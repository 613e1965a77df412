import { inputError } from "@clsts/errors";

export const MODELS = ["cbow", "skip-gram", "glove"] as const;

/** A kind of word vectors. docs/add-your-language.md describes them. */
export type TrainingModel = (typeof MODELS)[number];

export interface Settings {
  /** `cbow` by default. */
  model: TrainingModel;
  /** 100 by default. */
  dimensions: number;
  /** The farthest neighbour on each side: 5 by default, and 10 for GloVe. */
  window: number;
  /** Rarer words are left out. 5 by default. */
  minimumCount: number;
  /** Keeps only this many of the commonest words. */
  maximumWords: number;
  /** 5 by default, and 15 for GloVe. */
  epochs: number;
  /** At the start: 0.05 by default, and 0.025 for skip-gram. */
  learningRate: number;
  /** 1 by default. */
  seed: number;
  /** Noise words for each prediction, 5 by default. Not for GloVe. */
  negatives: number;
  /** Words that are more than this share of the text are thinned: 0.001 by default, 0 for never. Not for GloVe. */
  sample: number;
  /** The lengths of the character n-grams that are parts of a word, if any. Not for GloVe. */
  ngrams: readonly [shortest: number, longest: number] | undefined;
  /** GloVe's x_max: the count at which a pair has its full weight, 100 by default. */
  saturation: number;
}

const WHOLE_NUMBERS = [
  ["dimensions", 1, 10_000],
  ["window", 1, 1000],
  ["minimumCount", 1, Number.MAX_SAFE_INTEGER],
  ["maximumWords", 2, Number.MAX_SAFE_INTEGER],
  ["epochs", 1, 100_000],
  ["seed", 0, 2 ** 32 - 1],
  ["negatives", 1, 1000],
] as const;
const LONGEST_NGRAM = 20;

/** Fills in the model's defaults, and refuses what is out of range or would be ignored. */
export function resolveSettings(given: Partial<Settings>): Settings {
  const { model = "cbow" } = given;
  demand(MODELS.includes(model), "model", `one of ${MODELS.join(", ")}`, model);
  const isGlove = model === "glove";
  const foreign = isGlove
    ? (["negatives", "sample", "ngrams"] as const)
    : (["saturation"] as const);
  for (const name of foreign) {
    if (given[name] === undefined) continue;
    const message = `The ${model} model has no "${name}" setting. Leave it out, or choose another model.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const settings = {
    model,
    dimensions: given.dimensions ?? 100,
    window: given.window ?? (isGlove ? 10 : 5),
    minimumCount: given.minimumCount ?? 5,
    maximumWords: given.maximumWords ?? Number.MAX_SAFE_INTEGER,
    epochs: given.epochs ?? (isGlove ? 15 : 5),
    learningRate: given.learningRate ?? (model === "skip-gram" ? 0.025 : 0.05),
    seed: given.seed ?? 1,
    negatives: given.negatives ?? 5,
    sample: given.sample ?? 0.001,
    ngrams: given.ngrams,
    saturation: given.saturation ?? 100,
  };
  checkRanges(settings);
  return settings;
}

function checkRanges(settings: Settings): void {
  for (const [name, least, most] of WHOLE_NUMBERS) {
    const range = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`;
    const value = settings[name];
    demand(isWhole(value, least, most), name, `a whole number from ${least} ${range}`, value);
  }
  for (const name of ["learningRate", "saturation"] as const) {
    const value = settings[name];
    demand(value > 0 && Number.isFinite(value), name, "a number above 0", value);
  }
  const { sample, ngrams } = settings;
  demand(sample >= 0 && sample < 1, "sample", "at least 0 and less than 1", sample);
  if (!ngrams) return;
  const isRange = isWhole(ngrams[0], 1, ngrams[1]) && isWhole(ngrams[1], 1, LONGEST_NGRAM);
  demand(isRange, "ngrams", `two lengths from 1 to ${LONGEST_NGRAM}, the shorter first`, ngrams);
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function demand(holds: boolean, name: string, wanted: string, value: unknown): void {
  if (!holds) throw inputError("CLSTS_INVALID_OPTION", `${name} must be ${wanted}, not ${value}.`);
}
