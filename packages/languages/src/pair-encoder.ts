import {
  assertSameSpace,
  coverage,
  type EncodedText,
  type Encoder,
  weighted,
} from "@clsts/scorers";
import { countWords, scoreUnlessTooLong } from "@clsts/scorers/internal";
import { givenEncoder, type LanguageOptions } from "./choose-encoders.js";
import type { Language } from "./encoder-of.js";
import { type Side, SideReader } from "./side-reader.js";

/** For each text of each side, the languages that it may be in, likeliest first. */
export type PairReadings = readonly [sources: readonly Tags[], targets: readonly Tags[]];

type Tags = readonly string[];

/** Encodes texts that are compared in pairs: each source with the target at its position. */
export interface PairEncoder {
  /** The commonest language of each side, or the one given. */
  readonly languages: readonly [source: string, target: string];
  /** The encoders of those two. */
  readonly usual: readonly [source: Encoder, target: Encoder];
  /** A text's neighbours bear on its readings. */
  readingsOf(sources: readonly string[], targets: readonly string[]): Promise<PairReadings>;
  /** Pairs that were picked from a longer list can bring the `readings` that they had there. */
  encode(
    sources: readonly string[],
    targets: readonly string[],
    readings?: PairReadings,
  ): Promise<[sources: EncodedText[], targets: EncodedText[]]>;
}

/** The languages that a pair was read in. An encoder need not put its own on each text. */
export function languagesOf(
  pair: readonly [EncodedText, EncodedText],
  { languages }: PairEncoder,
): [source: string | null, target: string | null] {
  const [{ language: source = languages[0] }, { language: target = languages[1] }] = pair;
  return [source, target];
}

/** The likeliest reading of each text, and by position any others. */
interface Readings {
  first: EncodedText[];
  others: Map<number, EncodedText[]>;
}

/**
 * A less likely reading has to reach this score, and gain this much, to be taken. The best of
 * several readings would otherwise lift unrelated words.
 */
const OTHER_READING = { score: 0.5, gain: 0.1 };
const SHORT_TEXT = 2;
/** With light detection, likeliest readings that score this much spare the other readings' packs. */
const GOOD_ENOUGH = 0.6;

/**
 * As `chooseEncoders`, but a text of a word or two takes the reading that fits its partner: "pan" is
 * Spanish beside "bread". A side that no pack fits is encoded with no words, and is no error.
 */
export async function choosePairEncoder(
  source: Side,
  target: Side,
  options: LanguageOptions = {},
): Promise<PairEncoder> {
  const readers = [
    await openReader(source, options.from, options),
    await openReader(target, options.to, options),
  ];
  const [from, to] = readers.map((reader) =>
    reader instanceof SideReader ? reader.usual : reader,
  );
  assertSameSpace(from, to);
  const readingsOf: PairEncoder["readingsOf"] = async (sources, targets) => [
    await detect(readers[0], sources),
    await detect(readers[1], targets),
  ];
  return {
    languages: [from.language, to.language],
    usual: [from, to],
    readingsOf,
    async encode(sourceTexts, targetTexts, known) {
      const tags = known ?? (await readingsOf(sourceTexts, targetTexts));
      if (options.lightDetection) {
        const { first: ours } = await read(readers[0], sourceTexts, tags[0], 1);
        const { first: theirs } = await read(readers[1], targetTexts, tags[1], 1);
        if (ours.every((text, at) => scoreOf(text, theirs[at]) >= GOOD_ENOUGH))
          return [ours, theirs];
      }
      const sources = await read(readers[0], sourceTexts, tags[0]);
      const targets = await read(readers[1], targetTexts, tags[1]);
      for (const at of new Set([...sources.others.keys(), ...targets.others.keys()])) {
        const [ours, theirs] = [sources, targets].map((side) => readingsAt(side, at));
        [sources.first[at], targets.first[at]] = closestPair(ours, theirs);
      }
      return [sources.first, targets.first];
    },
  };
}

function openReader(side: Side, given: Language | undefined, options: LanguageOptions) {
  return given === undefined ? SideReader.open(side, options) : givenEncoder(side, given, options);
}

async function detect(reader: SideReader | Encoder, texts: readonly string[]): Promise<Tags[]> {
  if (reader instanceof SideReader) return reader.readingsOf(texts);
  return new Array<Tags>(texts.length).fill([reader.language]);
}

async function read(
  reader: SideReader | Encoder,
  texts: readonly string[],
  readings: readonly Tags[],
  most = Infinity,
): Promise<Readings> {
  const others = new Map<number, EncodedText[]>();
  if (!(reader instanceof SideReader)) return { first: await reader.encode(texts), others };
  const likeliest = readings.map((languages) => languages[0] ?? null);
  const first = await reader.encodeAs(texts, likeliest);
  for (const [at, languages] of readings.entries()) {
    if (Math.min(languages.length, most) < 2) continue;
    const rest = languages.slice(1, most);
    others.set(
      at,
      await reader.encodeAs(
        rest.map(() => texts[at]),
        rest,
      ),
    );
  }
  return { first, others };
}

/** A word or two is read only in the languages that know most of it. */
function readingsAt({ first, others }: Readings, at: number): EncodedText[] {
  const all = [first[at], ...(others.get(at) ?? [])];
  if (countWords(first[at]) > SHORT_TEXT) return all;
  const most = Math.max(...all.map(coverage));
  return all.filter((reading) => coverage(reading) === most);
}

/** The default scorer chooses, so that every scorer sees the same reading. */
function scoreOf(source: EncodedText, target: EncodedText): number {
  if (countWords(source) === 0 || countWords(target) === 0) return 0;
  return scoreUnlessTooLong(weighted, source, target) || 0;
}

function closestPair(sources: EncodedText[], targets: EncodedText[]): [EncodedText, EncodedText] {
  let best: [EncodedText, EncodedText] = [sources[0], targets[0]];
  let needed = Math.max(OTHER_READING.score, scoreOf(...best) + OTHER_READING.gain);
  for (const source of sources) {
    for (const target of targets) {
      const score = scoreOf(source, target);
      if (score >= needed) [best, needed] = [[source, target], score + OTHER_READING.gain];
    }
  }
  return best;
}
