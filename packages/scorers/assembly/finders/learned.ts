// What the networks make of an entry, worked out by the first thread that needs it. If two do so at
// once, they write the same bytes.
import { exp, log } from "../../../kernels/assembly/env";
import { layer, opposition as productOfPolarities } from "../../../kernels/assembly/words/layer";
import { SCRATCH } from "../../../kernels/assembly/words/room";
import {
  CONTRAST_WIDTH,
  DONE,
  GIST_WIDTH,
  IS_KNOWN,
  LACKS_VECTOR,
  LEARNED,
  MODELS,
  NEGATIVITIES,
  ORIGINS,
  POLARITIES,
  POLARITY_WIDTH,
  TRAITS,
  TRAITS_WIDTH,
  VECTORS,
  WEIGHTS,
} from "../../../kernels/src/words/layout";
import {
  HEAVIEST,
  LEAST_TRUST,
  LIGHTEST,
  SHIPPED_DIMENSIONS,
  UNKNOWN_RANK,
} from "../../src/constants";
import * as bits from "../../src/differences/mark-bits";
import {
  FOR_AFFIX_SHAPE,
  FOR_VERB_SHAPE,
  SHORTEST_AFFIXED,
  UNKNOWN_LEANING,
} from "../../src/differences/negation/constants";
import { FAINTEST_TOPIC } from "../../src/differences/opposites/constants";
import { countLetters } from "./forms";
import { marksOf } from "./side";

/** The fields that `src/bulk/models.ts` writes, in its order. Each layer is an address and its rows. */
@unmanaged
class Models {
  salience: i32;
  salienceRows: i32;
  polarityHidden: i32;
  polarityHiddenRows: i32;
  polarityLast: i32;
  polarityLastRows: i32;
  negativity: i32;
  negativityRows: i32;
  negativityOutputs: i32;
  negativityBias: f64;
  negativityScale: f64;
  polarityOffset: f64;
}

const models = changetype<Models>(MODELS);

// An entry's bits in `LEARNED`.
const HAS_TRAITS = 1;
const HAS_POLARITY = 2;
const IS_POLAR = 4;
const HAS_NEGATIVITY = 8;

/** Past what `layer` takes of the scratch space. */
const OUTPUTS = SCRATCH + 1024;
const SALIENCE = (GIST_WIDTH + CONTRAST_WIDTH) * 4;

function learnedOf(entry: i32): i32 {
  return ASC_FEATURE_THREADS ? atomic.load<u8>(LEARNED + entry) : load<u8>(LEARNED + entry);
}

function learn(entry: i32, learned: i32): i32 {
  if (ASC_FEATURE_THREADS) atomic.or<u8>(LEARNED + entry, <u8>learned);
  else store<u8>(LEARNED + entry, learnedOf(entry) | learned);
  return learned;
}

export function vectorOf(entry: i32): i32 {
  return VECTORS + entry * SHIPPED_DIMENSIONS * 4;
}

export function isKnown(entry: i32): bool {
  return (load<u8>(DONE + entry) & IS_KNOWN) !== 0;
}

function hasVector(entry: i32): bool {
  return (load<u8>(DONE + entry) & LACKS_VECTOR) === 0;
}

/** As `dot` of `@clsts/kernels`. */
export function dot(first: i32, second: i32, length: i32): f64 {
  let sum: f64 = 0;
  for (let at = 0; at < length * 4; at += 4)
    sum += <f64>load<f32>(first + at) * <f64>load<f32>(second + at);
  return sum;
}

/** As `describe` of `substitution.ts`. */
export function needTraits(entry: i32): void {
  if (!(learnedOf(entry) & HAS_TRAITS)) learnTraits(entry);
}

function learnTraits(entry: i32): void {
  const weight = load<f64>(WEIGHTS + entry * 8);
  const counts = isKnown(entry) && weight >= LIGHTEST;
  if (counts) {
    const rows = models.salienceRows;
    layer(OUTPUTS, models.salience, rows, vectorOf(entry), SHIPPED_DIMENSIONS, -Infinity);
    const rank = load<i32>(ORIGINS + entry * 16, 12);
    const commonness = max<f64>(0, 1 - log(2 + rank) / log(2 + UNKNOWN_RANK));
    const leaning = exp(load<f32>(OUTPUTS, SALIENCE));
    const salience = min<f64>(weight, HEAVIEST) * (LEAST_TRUST + commonness) * leaning;
    store<f32>(OUTPUTS, <f32>salience, SALIENCE);
  }
  for (let at = 0; at <= SALIENCE; at += 16) {
    const four = counts ? v128.load(OUTPUTS + at) : f32x4.splat(0);
    v128.store(TRAITS + entry * TRAITS_WIDTH * 4 + at, four);
  }
  learn(entry, HAS_TRAITS);
}

/** As `opposition` of `polarity.ts`, for two entries that are polar. */
export function opposition(first: i32, second: i32): f64 {
  return <f64>productOfPolarities(first, second) + models.polarityOffset;
}

export function isPolar(entry: i32): bool {
  const learned = learnedOf(entry);
  return ((learned & HAS_POLARITY ? learned : learnPolarity(entry)) & IS_POLAR) !== 0;
}

function learnPolarity(entry: i32): i32 {
  if (!hasVector(entry)) return learn(entry, HAS_POLARITY);
  const topic = POLARITIES + entry * POLARITY_WIDTH * 4;
  const hidden = models.polarityHiddenRows;
  layer(OUTPUTS, models.polarityHidden, hidden, vectorOf(entry), SHIPPED_DIMENSIONS, 0);
  layer(topic, models.polarityLast, models.polarityLastRows, OUTPUTS, hidden, -Infinity);
  const isStrong = dot(topic, topic, POLARITY_WIDTH / 2) > FAINTEST_TOPIC * FAINTEST_TOPIC;
  return learn(entry, HAS_POLARITY | (isStrong ? IS_POLAR : 0));
}

/** As `negativityOf` of `negative-words.ts`. */
export function negativityOf(entry: i32): f64 {
  if (!(learnedOf(entry) & HAS_NEGATIVITY)) {
    store<f64>(NEGATIVITIES + entry * 8, weighNegativity(entry));
    learn(entry, HAS_NEGATIVITY);
  }
  return load<f64>(NEGATIVITIES + entry * 8);
}

function weighNegativity(entry: i32): f64 {
  const marks = marksOf(entry);
  if (marks & bits.POSITIVE) return 0;
  if (marks & (bits.NEGATOR | bits.AFFIXED | bits.HINT)) return 1;
  const leaning = negativeLeaning(entry);
  if (marks & bits.VERB_SHAPE) return min<f64>(1, leaning + FOR_VERB_SHAPE);
  const isAffixed = marks & bits.AFFIX_SHAPE && countLetters(entry) >= SHORTEST_AFFIXED;
  return isAffixed ? min<f64>(1, leaning + FOR_AFFIX_SHAPE) : leaning;
}

function negativeLeaning(entry: i32): f64 {
  if (!hasVector(entry)) return UNKNOWN_LEANING;
  const rows = models.negativityRows;
  layer(OUTPUTS, models.negativity, rows, vectorOf(entry), SHIPPED_DIMENSIONS, 0);
  const sum = dot(OUTPUTS, models.negativityOutputs, rows);
  return 1 / (1 + exp(-models.negativityBias - sum / models.negativityScale));
}
