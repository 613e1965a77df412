import { assertSameSpace, type Encoder, type Scorer } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { primaryLanguage } from "@clsts/text/internal";
import type { Entry, Finding, RatedFinding } from "./entry.js";
import { type Inspection, inspect } from "./inspect.js";
import { encodeCues } from "./meaning/cues.js";
import { judgeBlock } from "./meaning/judge-block.js";
import type { Siblings } from "./meaning/siblings.js";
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

/** An entry is judged among those of its own block and of the two beside it. */
const BLOCK = { entries: 1500, characters: 150_000 };

/**
 * Yields what is wrong with each entry, in their order. Time is linear in the number of entries,
 * and only three blocks of them are held at once. No entries give no findings.
 *
 * @throws `CLSTS_SPACE_MISMATCH` if the encoders are not of one space.
 */
export async function* checkEntries<Item extends Entry>(
  entries: Iterable<Item> | AsyncIterable<Item>,
  options: CheckOptions,
): AsyncGenerator<RatedFinding<Item>> {
  for await (const { findings } of checkBlocks(entries, options)) {
    // Not a copy, since `siblings` knows a finding by its identity.
    yield* findings.map((each) => Object.assign(each, { severity: severityOf(each) }));
  }
}

interface CheckedBlock<Item extends Entry> {
  /** How many entries have been judged, these included. */
  done: number;
  findings: Finding<Item>[];
}

/** As `checkEntries`, a block at a time, for a caller that has to know which entries have passed. */
export async function* checkBlocks<Item extends Entry>(
  entries: Iterable<Item> | AsyncIterable<Item>,
  options: CheckOptions,
): AsyncGenerator<CheckedBlock<Item>> {
  const { from, to, format, pluralForms, encoders, scorer, siblings, signal, onProgress } = options;
  if (encoders) assertSameSpace(...encoders);
  const setting = {
    from: primaryLanguage(from),
    to: primaryLanguage(to),
    format,
    pluralForms,
    letters: lettersOf(to),
    sourcesRecur: siblings !== undefined,
    guesses: format === "po" ? new Guesses() : undefined,
    encoders: encoders && ([guardEncoder(encoders[0]), guardEncoder(encoders[1])] as const),
  };
  const cues = await encodeCues(setting.from, encoders?.[0]);
  const judging = { language: setting.to, cues, scorer, siblings };
  const warner = new Warner(options);
  const total = Array.isArray(entries) ? entries.length : undefined;
  let previous: Inspection<Item>[] = [];
  let current: Inspection<Item>[] = [];
  let done = 0;
  for await (const block of inBlocks(entries)) {
    signal?.throwIfAborted();
    const next = await inspect(block, setting);
    warner.read(block);
    current = current.map((inspection) => warner.warn(inspection));
    done += current.length;
    yield {
      done,
      findings: [...judgeBlock(previous, current, next, judging)],
    };
    onProgress?.(done, total);
    [previous, current] = [current, next];
  }
}

/** Ends with an empty block, so that each of the others has a next one. */
async function* inBlocks<Item extends Entry>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item[]> {
  let block: Item[] = [];
  let characters = 0;
  for await (const item of items) {
    characters += item.source.length + (item.target?.length ?? 0);
    if (block.push(item) < BLOCK.entries && characters < BLOCK.characters) continue;
    yield block;
    [block, characters] = [[], 0];
  }
  if (block.length > 0) yield block;
  yield [];
}
