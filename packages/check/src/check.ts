import { assertSameSpace, type Encoder, type Scorer } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { primaryLanguage } from "@clsts/text/internal";
import { type Batches, inBlocks, inWindows, type Window } from "./blocks.js";
import type { Entry, Finding, RatedFinding } from "./entry.js";
import { type Inspection, inspect } from "./inspect.js";
import { encodeCues } from "./meaning/cues.js";
import { judgeBlock } from "./meaning/judge-block.js";
import type { Siblings } from "./meaning/siblings.js";
import { UnitScreen } from "./meaning/unit-screen.js";
import {
  type Parcel,
  type PlacedFinding,
  pack,
  unpack,
  withEntries,
  withPlaces,
} from "./parcel.js";
import { severityOf } from "./problems.js";
import { lettersOf } from "./script.js";
import { Guesses } from "./syntax/guesses.js";
import { Warner, type WarningOptions } from "./warnings/warner.js";

export interface CheckOptions extends WarningOptions {
  /** The sources' language tag. */
  from: string;
  /** The targets' language tag. */
  to: string;
  /** The file's format, as `@clsts/formats` names it. It can settle the messages' syntax. */
  format?: string;
  /** gettext's `Plural-Forms`, which says what counts each numbered form serves. */
  pluralForms?: string;
  /** Word encoders of one space. Without them, meaning is not judged. */
  encoders?: readonly [source: Encoder, target: Encoder];
  /**
   * Adds its `secondOpinion` to each finding about meaning.
   * Its `prepare` sees the entries that the finding's own is compared with.
   */
  scorer?: Scorer;
  /** Shared by all the languages of a catalogue. Keep only the findings that it then `confirms`. */
  siblings?: Siblings;
  signal?: AbortSignal;
  /** `total` is known only for an array. */
  onProgress?: (done: number, total?: number) => void;
}

/**
 * Yields what is wrong with each entry, in their order. Time is linear in the number of entries,
 * and only some thousands of them are held at once. No entries give no findings.
 *
 * @throws `CLSTS_SPACE_MISMATCH` if the encoders are not of one space.
 */
export async function* checkEntries<Item extends Entry>(
  entries: Iterable<Item> | AsyncIterable<Item>,
  options: CheckOptions,
): AsyncGenerator<RatedFinding<Item>> {
  const total = Array.isArray(entries) ? entries.length : undefined;
  const onProgress = (done: number) => options.onProgress?.(done, total);
  for await (const { findings } of checkBlocks(asBatches(entries), { ...options, onProgress })) {
    // Not a copy, since `siblings` knows a finding by its identity.
    yield* findings.map((each) => Object.assign(each, { severity: severityOf(each) }));
  }
}

async function* asBatches<Item>(items: Iterable<Item> | AsyncIterable<Item>) {
  if (Symbol.iterator in items) yield items;
  else for await (const item of items) yield [item];
}

interface CheckedBlock<Item extends Entry> {
  /** How many entries have been judged, these included. */
  done: number;
  findings: Finding<Item>[];
}

export type ParcelCheck = (parcel: Parcel) => Promise<PlacedFinding[]>;

/** Gives each parcel's findings in order, from `check` or from another thread's twin of it. */
export type Sharing = (
  parcels: AsyncIterable<Parcel>,
  check: ParcelCheck,
) => AsyncIterable<PlacedFinding[]>;

/** As `checkEntries`, a block at a time, for a caller that has to know which entries have passed. */
export async function* checkBlocks<Item extends Entry>(
  batches: Batches<Item>,
  options: CheckOptions,
  sharing: Sharing = inTurn,
): AsyncGenerator<CheckedBlock<Item>> {
  const { corpus, format, siblings, signal, onProgress } = options;
  // In any other file, what has been read so far bears on the rest.
  const isSeparable = corpus && format !== "po" && !siblings;
  signal?.throwIfAborted();
  for await (const block of isSeparable
    ? checkWindows(batches, options, sharing)
    : checkInOrder(batches, options)) {
    signal?.throwIfAborted();
    yield block;
    onProgress?.(block.done);
  }
}

async function* checkInOrder<Item extends Entry>(
  batches: Batches<Item>,
  options: CheckOptions,
): AsyncGenerator<CheckedBlock<Item>> {
  const { setting, judging, warner } = await prepare(options);
  let previous: Inspection<Item>[] = [];
  let current: Inspection<Item>[] = [];
  let done = 0;
  for await (const block of inBlocks(batches)) {
    const next = await inspect(block, setting);
    warner.read(block);
    current = current.map((inspection) => warner.warn(inspection));
    done += current.length;
    yield { done, findings: judgeBlock(previous, current, next, judging) };
    [previous, current] = [current, next];
  }
}

async function* checkWindows<Item extends Entry>(
  batches: Batches<Item>,
  options: CheckOptions,
  sharing: Sharing,
): AsyncGenerator<CheckedBlock<Item>> {
  const waiting: Window<Item>[] = [];
  async function* parcels() {
    for await (const window of inWindows(batches)) {
      waiting.push(window);
      yield pack(window);
    }
  }
  let done = 0;
  for await (const findings of sharing(parcels(), await openParcelCheck(options))) {
    const [window] = waiting.splice(0, 1);
    done += window.end - window.start;
    yield { done, findings: findings.map((finding) => withEntries(finding, window)) };
  }
}

/** A parcel's findings depend on no other parcel, and so not on the thread that it goes to. */
export async function openParcelCheck(options: CheckOptions): Promise<ParcelCheck> {
  const { setting, judging, warner } = await prepare(options);
  return async (parcel) => {
    const { start, end } = parcel;
    const all = (await inspect(unpack(parcel), setting)).map((each) => warner.warn(each));
    const own = all.slice(start, end);
    return judgeBlock(all.slice(0, start), own, all.slice(end), judging).map(withPlaces);
  };
}

async function* inTurn(parcels: AsyncIterable<Parcel>, check: ParcelCheck) {
  for await (const parcel of parcels) yield await check(parcel);
}

async function prepare(options: CheckOptions) {
  const { from, to, format, pluralForms, encoders, scorer, siblings } = options;
  if (encoders) assertSameSpace(...encoders);
  const languages = { from: primaryLanguage(from), to: primaryLanguage(to) };
  const setting = {
    ...languages,
    unitScreen: UnitScreen.open(encoders, languages.from, languages.to),
    format,
    pluralForms,
    letters: lettersOf(to),
    sourcesRecur: siblings !== undefined,
    guesses: format === "po" ? new Guesses() : undefined,
    encoders: encoders && ([guardEncoder(encoders[0]), guardEncoder(encoders[1])] as const),
  };
  const cues = await encodeCues(setting.from, encoders?.[0]);
  const judging = { language: setting.to, cues, scorer, siblings };
  return { setting, judging, warner: new Warner(options) };
}
