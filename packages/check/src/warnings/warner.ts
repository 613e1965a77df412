import type { Glossary } from "@clsts/formats";
import { primaryLanguage } from "@clsts/text/internal";
import type { Entry, Fault } from "../entry.js";
import { compareAccelerators } from "./accelerators.js";
import { compareAddresses } from "./addresses.js";
import { Wordings } from "./consistency.js";
import { glossaryCheck } from "./glossary.js";
import { checkLength } from "./length.js";
import { compareEndings } from "./punctuation.js";
import { findTypo } from "./typos.js";
import { compareWhitespace } from "./whitespace.js";

export interface WarningOptions {
  /** The terms that translations have to use or avoid, as `readGlossary` of `@clsts/formats` gives them. */
  glossary?: Glossary;
  /** The entries are running text and not a program's messages, so the only warnings are the glossary's. */
  corpus?: boolean;
}

interface Inspected {
  readonly entry: Entry;
  readonly faults: readonly Fault[];
  /** Both texts with their syntax blanked. Absent where the entry is not to be judged. */
  readonly prose?: readonly [source: string, target: string];
}

/** The spaces and marks around the branches of ICU and Fluent are syntax. */
const HAS_BRANCHES = /,\s*(?:plural|select|selectordinal)\s*,|->\s*\n/;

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
  warn<Inspection extends Inspected>(inspection: Inspection): Inspection {
    const { entry, faults, prose } = inspection;
    const isForeign = ({ problem }: Fault) =>
      problem === "untranslated" || problem === "wrong-language";
    if (!prose || faults.some(isForeign)) return inspection;
    const warnings = [...this.#ofStyle(entry, faults), ...(this.#checkTerms?.(...prose) ?? [])];
    return warnings.length > 0 ? { ...inspection, faults: [...faults, ...warnings] } : inspection;
  }

  #ofStyle(entry: Entry, faults: readonly Fault[]): Fault[] {
    const { source, target = "", placeholders } = entry;
    if (!this.#wordings || source === target) return [];
    const languages = this.#languages;
    // The spaces and marks beside an inline code are not at the ends that they seem to be.
    const isPlain = !placeholders?.source.length && !HAS_BRANCHES.test(source + target);
    const isLineReported = faults.some(({ reason }) => /newline|line break/.test(reason));
    return [
      isPlain ? compareEndings(source, target, languages) : undefined,
      isPlain && !isLineReported ? compareWhitespace(source, target, languages) : undefined,
      compareAddresses(source, target, languages),
      findTypo(source, target, languages),
      compareAccelerators(source, target),
      isPlain ? checkLength(entry, target) : undefined,
      this.#wordings.compare(entry, target),
    ].filter((fault) => fault !== undefined);
  }
}
