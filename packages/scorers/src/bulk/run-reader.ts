import { type Address, type BulkKernels, RUN_BYTES } from "@clsts/kernels/internal";
import { plainLetter } from "@clsts/text/internal";
import type { Lister, WordReader } from "../encoders/word-reader.js";
import { type WordTable, wordTable } from "../table/word-table.js";
import { type Bulk, openBulk } from "./bulk.js";
import type { PackSource } from "./packs.js";

type KernelPack = Omit<PackSource, "wordOf">;

const utf8 = /* @__PURE__ */ new TextEncoder();
/** The kernel keeps a unit with its number only for digits in ASCII. */
const ENDS_IN_OTHER_DIGIT = /(?![0-9])\p{Nd}$/u;
const SURROGATE = /[\ud800-\udfff]/;

let readers = 0;

/** There is none without WebAssembly, or where the words of a run depend on other runs. */
export function openRunReader(language: WordReader, pack?: KernelPack): Lister | undefined {
  const bulk = language.joinsWords ? undefined : openBulk();
  return bulk && new RunReader(bulk, language, pack);
}

/**
 * Lists texts by the kernels, for one round of the table. The language is asked only about new runs
 * that they cannot cut, and about words if they have no pack to look in.
 */
class RunReader implements Lister {
  readonly #table = wordTable();
  #number = ++readers;
  readonly #kernels: BulkKernels;
  readonly #pack: Address;
  readonly #dimensions: number;

  constructor(
    { kernels, packs }: Bulk,
    private readonly language: WordReader,
    pack?: KernelPack,
  ) {
    this.#kernels = kernels;
    this.#pack = pack ? packs.add({ ...pack, wordOf: language.wordOf.bind(language) }) : 0;
    this.#dimensions = pack?.parts.dimensions ?? 0;
    if (this.#pack) this.#kernels.indexPack(this.#pack);
  }

  /** There are none if the text or a run is too long, or the table fills up. */
  entriesOf(text: string): number[] | undefined {
    const { views } = this.#table;
    const { read, newRun } = views;
    const { read: units, written: length } = utf8.encodeInto(text, views.text);
    if (units < text.length) return undefined;
    if (this.#pack) this.#table.holdDimensions(this.#dimensions);
    newRun[1] = 0;
    newRun[3] = 0;
    let count = this.#readOn(length, 0);
    while (newRun[0] < length) {
      const added = this.#learnRun(text.slice(newRun[2], newRun[3]), count);
      if (added === undefined) return undefined;
      count = this.#readOn(length, count + added);
    }
    const entries = new Array<number>(count);
    for (let at = 0; at < count; at++) entries[at] = read[at];
    return entries;
  }

  forget(): void {
    this.#number = ++readers;
  }

  #readOn(length: number, count: number): number {
    const pack = this.language.isPlain ? this.#pack : 0;
    return this.#kernels.readRuns(this.#number, pack, this.#table.capacity, length, count);
  }

  /** Adds the new run's entries to the `count` that have been read, and returns how many they are. */
  #learnRun(run: string, count: number): number | undefined {
    const { language } = this;
    const table = this.#table;
    const { read, newRun } = table.views;
    const bytes = newRun[1] - newRun[0];
    if (bytes > RUN_BYTES || table.isFull) return undefined;
    if (bytes > run.length && ENDS_IN_OTHER_DIGIT.test(run)) return undefined;
    if (language.isPlain) teachLetters(table, run);
    const forms = language.formsOf(run);
    if (forms.length > bytes) return undefined;
    for (let at = 0; at < forms.length; at++) read[count + at] = this.#entryOf(forms[at]);
    this.#kernels.rememberRun(this.#number, count, forms.length);
    return forms.length;
  }

  #entryOf(form: string): number {
    const table = this.#table;
    if (this.#pack && form !== "" && !SURROGATE.test(form)) {
      const { read, written } = utf8.encodeInto(form, table.views.form);
      if (read === form.length) return this.#kernels.entryOfForm(this.#pack, written);
    }
    return table.entryOf(this.language.wordOf(form));
  }
}

/** The kernels cut the next run of these characters themselves, if all of them are plain. */
function teachLetters({ views: { letters, plainLetters } }: WordTable, run: string): void {
  for (let at = 0; at < run.length; at++) {
    const unit = run.charCodeAt(at);
    const letter = letters[unit] === 0 ? plainLetter(run[at]) : undefined;
    if (!letter) continue;
    letters[unit] = letter.folded.charCodeAt(0) || 1;
    if (letter.folded === "") continue;
    const { loose } = letter;
    plainLetters[letters[unit]] =
      loose.charCodeAt(0) | (loose.charCodeAt(1) << 8) | (loose.charCodeAt(2) << 16) | (1 << 24);
  }
}
