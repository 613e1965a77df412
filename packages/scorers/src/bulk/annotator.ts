import {
  type Address,
  HAS_SPELLING,
  LINES,
  LISTS,
  MARKS,
  MEASURES,
  VALUES,
} from "@clsts/kernels/internal";
import type { Pause } from "../differences/clauses.js";
import { NEGATOR, OPENER, PHRASAL_VERB } from "../differences/mark-bits.js";
import { TRAITS, traitsOf } from "../differences/marks.js";
import { type Grammar, grammarOf } from "../differences/negation/grammar.js";
import { occurrencesIn } from "../differences/opposites/phrasal-verbs.js";
import { measureOf } from "../differences/quantities/glance.js";
import type { Measure } from "../differences/quantities/numeral.js";
import { UNITS } from "../differences/quantities/units.js";
import type { Traits } from "../differences/traits.js";
import { spell } from "../table/spell.js";
import { wordTable } from "../table/word-table.js";
import type { Bulk } from "./bulk.js";
import * as format from "./formats.js";

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Tells the kernels what the word lists say of one language's words and texts.
 * The lists are regular expressions, which only JavaScript can run.
 */
export class Annotator {
  readonly #table = wordTable();
  readonly #grammar: Grammar | undefined;
  /** A text with one of these marks is looked at whole. Any other only has its line searched for idioms. */
  readonly #suspect: number;
  readonly #cells: Int32Array;
  readonly #bytes: Uint8Array;
  readonly #marks: Int32Array;
  readonly #values: Float64Array;

  constructor(
    private readonly bulk: Bulk,
    readonly language: string,
  ) {
    const { buffer } = bulk.texts.cells;
    const grammar = grammarOf(language);
    const ofIdioms = grammar && !grammar.spacedIdioms ? NEGATOR : 0;
    this.#grammar = grammar;
    this.#suspect = grammar?.hasCommands ? format.IS_MARKED : OPENER | PHRASAL_VERB | ofIdioms;
    this.#cells = bulk.texts.cells;
    this.#bytes = new Uint8Array(buffer);
    this.#marks = new Int32Array(buffer, MARKS);
    this.#values = new Float64Array(buffer, VALUES);
  }

  /** Readies the sources (0) or the targets (1) of a chunk. */
  annotate(chunk: number, side: 0 | 1): void {
    while (this.#markWords(this.bulk.kernels.markTexts(chunk, side)));
    const flags = this.#grammar ? format.HAS_GRAMMAR : 0;
    const length = this.bulk.kernels.surveyTexts(chunk, side, flags, this.#suspect);
    if (length > 0) this.#searchLines(this.#lines(length));
    for (let at = 0; at < this.#countOf(format.SUSPECTS); at++)
      this.#annotateText(this.#item(format.SUSPECTS, at));
    for (let at = 0; at < this.#countOf(format.UNMEASURED); at++) {
      const entry = this.#item(format.UNMEASURED, at);
      this.#bytes[MEASURES + entry] = codeOf(measureOf(TRAITS[entry], this.language));
    }
  }

  /** Says whether there were any. */
  #markWords(length: number): boolean {
    if (length === 0) return false;
    const table = this.#table;
    const forms = this.#lines(length).split("\n");
    for (let at = 0; at < forms.length - 1; at++) {
      const entry = this.#item(format.UNMARKED, at);
      table.keepForm(entry, forms[at]);
      const { marks, numeral } = traitsOf(entry, this.language);
      this.#marks[entry] = marks | format.IS_MARKED;
      if (numeral) this.#values[entry] = numeral.value;
      if (!(table.done[entry] & HAS_SPELLING) && !table.isFull) spell(table, entry);
    }
    return true;
  }

  #searchLines(lines: string): void {
    const idioms = this.#grammar?.spacedIdioms as RegExp;
    let [line, end] = [-1, 0];
    idioms.lastIndex = 0;
    for (let match = idioms.exec(lines); match; match = idioms.exec(lines)) {
      for (; end <= match.index; line++) end = lines.indexOf("\n", end) + 1;
      this.#annotateText(this.#item(format.LINED, line));
      idioms.lastIndex = end;
    }
  }

  #annotateText(text: Address): void {
    const cells = this.#cells;
    const start = text >> 2;
    const words: Traits[] = [];
    for (let at = 0; at < cells[start + format.WORD_COUNT]; at++)
      words.push(TRAITS[cells[start + format.TOKENS + at] & format.ENTRY_MASK]);
    const pauses = () => words.map((_, at) => pauseOf(cells[start + format.TOKENS + at]));
    const isPhrasal = cells[start + format.TEXT_MARKS] & PHRASAL_VERB;
    if (isPhrasal && occurrencesIn({ words, language: this.language, pauses }))
      cells[start + format.FLAGS] |= format.NEEDS_TWIN;
    const grammar = this.#grammar;
    if (grammar?.hasCommands) this.#findCommand(start, words, grammar);
    const marks = cells[start + format.TEXT_MARKS];
    if (!grammar || !(marks & (OPENER | NEGATOR))) return;
    const forms = words.map(({ form }) => form);
    for (let at = 0; at < words.length; at++) {
      if (words[at].marks & OPENER && grammar.opensPhrase(forms, at))
        cells[start + format.TOKENS + at] |= format.OPENS_PHRASE;
    }
    for (const at of marks & NEGATOR ? grammar.idiomsIn(forms, pauses()) : [])
      cells[start + format.TOKENS + at] |= format.IN_IDIOM;
  }

  #findCommand(start: number, words: readonly Traits[], grammar: Grammar): void {
    const last = words.slice(-2);
    if (last.at(-1)?.role !== "plain" || !grammar.endsInCommand(last.map(({ form }) => form)))
      return;
    this.#cells[start + format.TOKENS + words.length - 1] |= format.ENDS_COMMAND;
    this.#cells[start + format.TEXT_MARKS] |= NEGATOR;
  }

  #lines(length: number): string {
    return utf8.decode(this.#bytes.subarray(LINES, LINES + length));
  }

  #countOf(list: number): number {
    return this.#cells[LISTS / 4 + list];
  }

  #item(list: number, at: number): number {
    return this.#cells[LISTS / 4 + list + 1 + at];
  }
}

function pauseOf(token: number): Pause {
  return token & format.ENDS_QUESTION ? "?" : token & format.ENDS_CLAUSE ? "," : "";
}

function codeOf(measure: Measure | null): number {
  if (measure === null) return format.NO_MEASURE;
  if (typeof measure === "number") return measure;
  return measure.name === "percent" ? format.PERCENT : format.OTHER_UNITS + UNITS.indexOf(measure);
}
