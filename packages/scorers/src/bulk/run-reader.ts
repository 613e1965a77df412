import { type Address, RUN_BYTES } from "@clsts/kernels/internal";
import { plainLetter } from "@clsts/text/internal";
import { SHIPPED_DIMENSIONS } from "../constants.js";
import { SHIPPED_SPACE } from "../differences/space.js";
import { type Lister, NOWHERE, type WordReader } from "../encoders/word-reader.js";
import { type WordTable, wordTable } from "../table/word-table.js";
import { Annotator } from "./annotator.js";
import { type Bulk, openBulk } from "./bulk.js";
import { ENDS_CLAUSE, ENDS_QUESTION, NEEDS_TWIN, PAUSE_SHIFT, TOKENS } from "./formats.js";
import { leadOf, pauseBitsOf } from "./leads.js";
import type { PackSource } from "./packs.js";
import type { Place } from "./text-store.js";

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
  readonly annotator: Annotator | undefined;
  readonly #table = wordTable();
  #number = ++readers;
  readonly #pack: Address;
  readonly #dimensions: number;

  constructor(
    private readonly bulk: Bulk,
    private readonly language: WordReader,
    pack?: KernelPack,
  ) {
    this.#pack = pack ? bulk.packs.add({ ...pack, wordOf: language.wordOf.bind(language) }) : 0;
    this.#dimensions = pack?.parts.dimensions ?? 0;
    if (this.#pack) bulk.kernels.indexPack(this.#pack);
    const isJudged =
      this.#pack && pack?.space === SHIPPED_SPACE && this.#dimensions === SHIPPED_DIMENSIONS;
    this.annotator = isJudged ? new Annotator(bulk, language.language) : undefined;
  }

  /** It is `NOWHERE` if the text or a run is too long, or the table fills up. */
  read(text: string): Place {
    const table = this.#table;
    const { kernels, texts } = this.bulk;
    const { read: units, written: length } = utf8.encodeInto(text, table.views.text);
    if (units < text.length) return NOWHERE;
    if (this.#pack) table.holdDimensions(this.#dimensions);
    const out = this.bulk.roomForText(length);
    const pack = this.language.isPlain ? this.#pack : 0;
    let isRead = kernels.readText(out, this.#number, pack, table.capacity, length);
    while (!isRead) {
      if (!this.#learnRun(text, out)) return NOWHERE;
      isRead = kernels.readOn(out, this.#number, pack, table.capacity, length);
    }
    return texts.add();
  }

  forget(): void {
    this.#number = ++readers;
  }

  /** Teaches the kernels the run at which they stopped, if it is one that they can hold. */
  #learnRun(text: string, out: Address): boolean {
    const { language } = this;
    const { kernels, texts } = this.bulk;
    const table = this.#table;
    const { newRun } = table.views;
    const bytes = newRun[1] - newRun[0];
    if (bytes > RUN_BYTES || table.isFull) return false;
    const run = text.slice(newRun[2], newRun[3]);
    if (bytes > run.length && ENDS_IN_OTHER_DIGIT.test(run)) return false;
    if (language.isPlain) teachLetters(table, run);
    const { forms, bounds } = language.cut(run);
    if (forms.length > bytes) return false;
    const first = out / 4 + TOKENS + texts.countAt(out);
    let lead = leadOf(run, bounds[0] ?? run.length);
    for (let at = 0; at < forms.length; at++) {
      let entry = this.#entryInPack(forms[at]);
      if (entry < 0) [entry, lead] = [table.entryOf(language.wordOf(forms[at])), lead | NEEDS_TWIN];
      texts.cells[first + at] =
        entry | pauseBitsOf(run.slice(bounds[2 * at + 1], bounds[2 * at + 2]));
    }
    kernels.rememberRun(this.#number, 4 * first, forms.length, lead);
    return true;
  }

  /** It is -1 for a form that the kernels cannot look up. */
  #entryInPack(form: string): number {
    if (!this.#pack || form === "" || SURROGATE.test(form)) return -1;
    const { read, written } = utf8.encodeInto(form, this.#table.views.form);
    return read === form.length ? this.bulk.kernels.entryOfForm(this.#pack, written) : -1;
  }
}

/** The kernels cut the next run of these characters themselves, if all of them are plain. */
function teachLetters({ views: { letters, plainLetters } }: WordTable, run: string): void {
  for (let at = 0; at < run.length; at++) {
    const unit = run.charCodeAt(at);
    const letter = letters[unit] === 0 ? plainLetter(run[at]) : undefined;
    if (!letter) continue;
    if (letter.folded === "") {
      const lead = leadOf(run[at], 1);
      if (lead <= (ENDS_CLAUSE | ENDS_QUESTION) >> PAUSE_SHIFT) letters[unit] = 1 | (lead << 1);
      continue;
    }
    const { folded, loose } = letter;
    letters[unit] = folded.charCodeAt(0);
    plainLetters[letters[unit]] =
      loose.charCodeAt(0) | (loose.charCodeAt(1) << 8) | (loose.charCodeAt(2) << 16) | (1 << 24);
  }
}
