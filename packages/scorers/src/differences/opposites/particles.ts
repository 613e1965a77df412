import { SHIPPED_SPACE } from "../space.js";
import type { BareWord } from "../traits.js";
import type { PHRASES } from "./weights.js";

export type Phrase = keyof typeof PHRASES;

/** The phrase that a verb makes with each particle. */
export type Particles = ReadonlyMap<string, Phrase>;

type Verbs = readonly [verb: RegExp, particles: Record<string, Phrase>][];

const NORDIC: Verbs = [
  [
    /^logg?(a|ar|e|er)?$/,
    { in: "log_in", inn: "log_in", ind: "log_in", ut: "log_out", ud: "log_out" },
  ],
];
/** Model-written. The empty particle stands for one that is part of the word. */
const VERBS = new Map<string | null | undefined, Verbs>(
  Object.entries<Verbs>({
    da: NORDIC,
    de: [
      [
        /^(schalte|mache?)(n|s?t)?$|^schalt$/,
        { ein: "turn_on", an: "turn_on", aus: "turn_off", ab: "turn_off" },
      ],
      [/^(meld|logg)e?(n|s?t)?$/, { an: "log_in", ein: "log_in", ab: "log_out", aus: "log_out" }],
      [/^(anmeld|einlogg)en$/, { "": "log_in" }],
      [/^(abmeld|auslogg)en$/, { "": "log_out" }],
    ],
    en: [
      [/^(turn|switch)(e?s|ed|ing)?$/, { on: "turn_on", off: "turn_off" }],
      [/^(logg?|sign)(s|ed|ing)?$/, { in: "log_in", on: "log_in", out: "log_out", off: "log_out" }],
      [/^zoom(s|ed|ing)?$/, { in: "zoom_in", out: "zoom_out" }],
    ],
    nb: NORDIC,
    nl: [
      [/^(zet|doet?)$/, { aan: "turn_on", uit: "turn_off" }],
      [/^schakelt?$/, { in: "turn_on", aan: "turn_on", uit: "turn_off" }],
      [/^(meld|log)t?$/, { aan: "log_in", in: "log_in", af: "log_out", uit: "log_out" }],
      [/^(aanmeld|inlogg)en$/, { "": "log_in" }],
      [/^(afmeld|uitlogg)en$/, { "": "log_out" }],
    ],
    sv: NORDIC,
  }),
);

/** A word's particles, if it is a phrasal verb. */
export function particlesOf(word: BareWord, language?: string | null): Particles | undefined {
  const particles = VERBS.get(language)?.find(([verb]) => verb.test(word.form))?.[1];
  return particles && word.space === SHIPPED_SPACE ? new Map(Object.entries(particles)) : undefined;
}
