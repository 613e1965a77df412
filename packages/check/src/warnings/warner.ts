import type { Glossary } from "@clsts/formats";
import { primaryLanguage } from "@clsts/text/internal";
import type { Entry, Fault } from "../entry.js";
import type { Inspection } from "../inspect.js";
import type { Message, MessagePair } from "../message.js";
import { compareAccelerators } from "./accelerators.js";
import { compareAddresses, compareLinks } from "./addresses.js";
import { Wordings } from "./consistency.js";
import { glossaryCheck } from "./glossary.js";
import { checkLength } from "./length.js";
import { compareBrackets, compareEndings } from "./punctuation.js";
import { findTypo } from "./typos.js";
import { compareWhitespace } from "./whitespace.js";

export interface WarningOptions {
  /** The terms that translations have to use or avoid, as `readGlossary` of `@clsts/formats` gives them. */
  glossary?: Glossary;
  /** The entries are running text and not a program's messages, so the only warnings are `url` and `glossary`. */
  corpus?: boolean;
}

/** Gives the warnings of one file. */
export class Warner {
  readonly #languages: { from: string; to: string };
  readonly #checkTerms?: (source: string, target: string) => Fault[];
  /** Absent for a corpus. */
  readonly #wordings?: Wordings;

  constructor({ from, to, glossary, corpus }: WarningOptions & { from: string; to: string }) {
    this.#languages = { from: primaryLanguage(from), to: primaryLanguage(to) };
    this.#checkTerms = glossary && glossaryCheck(glossary, { from, to });
    this.#wordings = corpus ? undefined : new Wordings();
  }

  /** Takes each entry once, as early as may be, since it bears on those before it. */
  read(entries: readonly Entry[]): void {
    for (const entry of entries) this.#wordings?.add(entry);
  }

  /** The inspection with its warnings after its other faults. */
  warn<Item extends Entry>(inspection: Inspection<Item>): Inspection<Item> {
    const { entry, faults, messages } = inspection;
    if (!messages || faults.some(isInOtherLanguage)) return inspection;
    const { source, target = "" } = entry;
    const address =
      compareAddresses(source, target, this.#languages) ?? compareLinks(source, target);
    if (!address && !this.#wordings && !this.#checkTerms) return inspection;
    const warnings = [
      ...(address ? [address] : []),
      ...this.#ofStyle(entry, messages, faults),
      ...(this.#checkTerms?.(messages.source.prose, messages.target.prose) ?? []),
    ];
    return warnings.length > 0 ? { ...inspection, faults: [...faults, ...warnings] } : inspection;
  }

  #ofStyle(entry: Entry, messages: MessagePair, faults: readonly Fault[]): Fault[] {
    const { source, target = "", placeholders } = entry;
    if (!this.#wordings || source === target) return [];
    const languages = this.#languages;
    // Around branches and inline codes, a text's ends are not those that a user sees.
    const isPlain =
      !placeholders?.source.length && isFlat(messages.source) && isFlat(messages.target);
    // In gettext, a line break at either end is an error already.
    const isLineReported = faults.some(({ reason }) => reason.includes("newline"));
    return [
      isPlain ? compareEndings(source, target, languages) : undefined,
      isPlain && !isLineReported ? compareWhitespace(source, target, languages) : undefined,
      compareBrackets(source, target),
      findTypo(source, target, languages),
      compareAccelerators(source, target),
      isPlain ? checkLength(entry, target) : undefined,
      this.#wordings.compare(entry, target),
    ].filter((fault) => fault !== undefined);
  }
}

function isInOtherLanguage({ problem }: Fault): boolean {
  return problem === "untranslated" || problem === "wrong-language";
}

function isFlat({ choices, broken }: Message): boolean {
  return choices.length === 0 && broken === undefined;
}
