// A string that seems wrong in many languages is an idiom, a term, or a blind spot of the packs.
// One that every other language renders closely is more suspect where one does not.
import { detached } from "@clsts/text/internal";
import type { Entry, Finding } from "../entry.js";
import { plainWords } from "../language.js";
import type { SuspicionKind, WeighedSuspicion } from "./suspicion.js";

/** What the silence of many other languages adds to the odds, and what their unanimous doubt takes. */
export const SUPPORT = 0.3;
const EXCUSE = 10;
/** This many other languages give half of the support. */
const HALF_SUPPORT = 3;
/** Odds of `even` count as half a doubt, and those under `least` as none. */
const DOUBT = { least: -7, even: -3, scale: 1 };
/** A few words that many languages copy are a name or a command. A sentence is only new. */
const COPIED = { share: 0.15, mostWords: 4 };
/** A number or a seeming field that this share of the languages change is theirs to choose. */
const CHOSEN_SHARE = 0.25;

/** What a translation plainly does, with no odds to it. */
export type Habit = "copy" | "numbers" | "placeholders" | "wrong-language";

type Symptom = SuspicionKind | Habit;

/** What the languages have made of one source text. */
interface History {
  languages: number;
  lastLanguage: string;
  readonly doubts: { language: string; symptom: Symptom; degree: number }[];
}

interface Charge {
  readonly language: string;
  readonly symptom: Symptom;
  /** A habit has none. */
  readonly odds?: number;
}

/**
 * The evidence of a catalogue's other languages. Give one to `checkEntries` for each language in
 * turn, and then keep the findings that it `confirms`. It holds a few numbers for each source text.
 */
export class Siblings {
  readonly #records = new Map<string, History>();
  readonly #charges = new WeakMap<Finding, Charge>();

  /** Whether a finding stands. Ask once all the languages are checked. */
  confirms(finding: Finding): boolean {
    const charge = this.#charges.get(finding);
    const record = this.#records.get(finding.entry.source);
    if (!charge || !record) return true;
    const degrees = new Map<string, number>();
    for (const { language, symptom, degree } of record.doubts) {
      if (language === charge.language || symptom !== charge.symptom) continue;
      degrees.set(language, Math.max(degree, degrees.get(language) ?? 0));
    }
    const doubt = [...degrees.values()].reduce((sum, degree) => sum + degree, 0) / record.languages;
    if (charge.symptom === "copy")
      return doubt < COPIED.share || plainWords(finding.entry.source).length > COPIED.mostWords;
    if (charge.odds === undefined) return doubt < CHOSEN_SHARE;
    const others = record.languages - 1;
    return charge.odds + (SUPPORT * others) / (others + HALF_SUPPORT) - EXCUSE * doubt > 0;
  }

  /** @internal Notes what a language's translation is suspected of, if anything. */
  hear(entry: Entry, language: string, suspicions: readonly WeighedSuspicion[] | Habit): void {
    let record = this.#records.get(entry.source);
    if (!record) {
      record = { languages: 1, lastLanguage: language, doubts: [] };
      this.#records.set(detached(entry.source), record);
    }
    if (record.lastLanguage !== language) record.languages++;
    record.lastLanguage = language;
    if (typeof suspicions === "string") {
      record.doubts.push({ language, symptom: suspicions, degree: 1 });
      return;
    }
    for (const { kind, odds } of suspicions) {
      if (odds < DOUBT.least) continue;
      const degree = 1 / (1 + Math.exp((DOUBT.even - odds) / DOUBT.scale));
      record.doubts.push({ language, symptom: kind, degree });
    }
  }

  /** @internal Makes a finding depend on the other languages. */
  charge(finding: Finding, charge: Charge): void {
    this.#charges.set(finding, charge);
  }
}
