// Plants faults of meaning in a catalogue whose source is English.
import type { Entry } from "@clsts/check";
import { randomBits } from "@clsts/kernels/internal";
import { DATA_UNITS, OPPOSITES, UNITS, UNNEGATIONS } from "./damage-lists.js";

type Random = () => number;
type Texts = { readonly source: string; readonly target: string };
type Change = (texts: Texts, language: string, random: Random) => Partial<Texts> | undefined;

const NEGATIVE = /\b(not|no|never|cannot|without|unable|failed)\b|n['’]t\b/i;
const MEASURE = /\b(second|minute|hour|day|week|month)s?\b|(?<![a-z])[KMG]i?B\b/i;
const TIMES = ["second", "minute", "hour", "day", "week", "month"];
const SENTENCE_END =
  /(?<=\p{L}{2}[.!?])\s+(?=[\p{Lu}¿¡\p{sc=Han}\p{sc=Hangul}])|(?<=[。！？])\s*(?=\S)/u;
const UNSPACED = ["ja", "zh"];

/** Each change, and the share of the entries that allow it in which it is made. */
const CHANGES = {
  unit: [0.5, changeUnit],
  sentence: [0.15, dropSentence],
  negation: [
    0.1,
    ({ source, target }, language) =>
      NEGATIVE.test(source) ? withText("target", unnegate(target, language)) : undefined,
  ],
  opposite: [
    0.08,
    ({ source, target }, language, random) =>
      reverse(source, "en", random)
        ? withText("target", reverse(target, language, random))
        : undefined,
  ],
  // A source that was edited under its translation.
  "negation removed from source": [
    0.06,
    ({ source }) => withText("source", unnegate(source, "en")),
  ],
  "negation added to source": [0.04, ({ source }) => withText("source", negate(source))],
  "opposite in source": [
    0.05,
    ({ source }, _, random) => withText("source", reverse(source, "en", random)),
  ],
} satisfies Record<string, [number, Change]>;
/** The shares of all entries. */
const MOVED = { swap: 0.01, replaced: 0.012 };

export type Damage = keyof typeof CHANGES | keyof typeof MOVED;

export const DAMAGES = [...Object.keys(CHANGES), ...Object.keys(MOVED)] as Damage[];

export interface DamagedEntry extends Entry {
  readonly damage?: Damage;
}

export function plantDamage(
  entries: readonly Entry[],
  language: string,
  seed: number,
): DamagedEntry[] {
  const bits = randomBits(seed);
  const random = () => (bits() >>> 0) / 2 ** 32;
  const sound = entries.filter((entry): entry is Entry & Texts => Boolean(entry.target));
  const differ = (one: Texts, other?: Texts): other is Texts =>
    other !== undefined &&
    lettersOf(one.source) !== lettersOf(other.source) &&
    lettersOf(one.target) !== lettersOf(other.target) &&
    [one, other].every(({ source, target }) => lettersOf(source) && source !== target);
  const damaged: DamagedEntry[] = [];
  while (damaged.length < sound.length) {
    const [entry, next] = [sound[damaged.length], sound[damaged.length + 1]];
    const far = sound[Math.floor(random() * sound.length)];
    if (random() < MOVED.swap && differ(entry, next)) {
      damaged.push({ ...entry, target: next.target, damage: "swap" });
      damaged.push({ ...next, target: entry.target, damage: "swap" });
    } else if (random() < MOVED.replaced && differ(entry, far) && areAsLong(entry, far)) {
      damaged.push({ ...entry, target: far.target, damage: "replaced" });
    } else damaged.push(change(entry, language, random));
  }
  return damaged;
}

function change(entry: Entry & Texts, language: string, random: Random): DamagedEntry {
  if (entry.source === entry.target) return entry;
  for (const [damage, [share, make]] of Object.entries<[number, Change]>(CHANGES)) {
    const texts = random() < share && make(entry, language, random);
    if (texts) return { ...entry, ...texts, damage: damage as Damage };
  }
  return entry;
}

function withText(side: keyof Texts, text: string | undefined): Partial<Texts> | undefined {
  return text?.trim() ? { [side]: text } : undefined;
}

function lettersOf(text: string): string {
  return text.replace(/%\w+|\P{L}/gu, "").toLowerCase();
}

function areAsLong({ source }: Texts, other: Texts): boolean {
  return Math.abs(Math.log(source.length / other.source.length)) < 1;
}

function unnegate(text: string, language: string): string | undefined {
  const rewrite = UNNEGATIONS[language]?.find(([pattern]) => pattern.test(text));
  return rewrite && text.replace(...rewrite);
}

function negate(text: string): string | undefined {
  const negated = text.replace(
    /\b(is|are|was|will|should|must|has(?= been))\b|^(?=(Show|Use|Allow|Ask|Save|Print|Turn|Switch|Enable|Disable|Open|Close|Delete|Remove|Send|Start|Stop|Move|Keep|Hide)( \S+){3})/,
    (verb) => (verb ? `${verb} not` : "Do not "),
  );
  return negated === text || NEGATIVE.test(text) ? undefined : negated;
}

const reversals = new Map<string, [RegExp, string][]>();

function reverse(text: string, language: string, random: Random): string | undefined {
  if (!reversals.has(language)) {
    // Short words, and all English ones, must be whole. Nothing in a placeholder or an option counts.
    const patternOf = (word: string) =>
      UNSPACED.includes(language)
        ? new RegExp(`(?<!非)${word}`)
        : new RegExp(
            `(?<![\\p{L}{/<-]|\\p{L}[_&])${word.replace("$", "")}${language === "en" || word.length < 4 || word.endsWith("$") ? "(?![\\p{L}_&])" : ""}`,
            "iu",
          );
    const pairs = OPPOSITES[language]
      ?.split(" ")
      .map((pair) => pair.replaceAll("_", " ").split("/"));
    reversals.set(
      language,
      (pairs ?? []).flatMap(([one, other]): [RegExp, string][] => [
        [patternOf(one), other.replace("$", "")],
        [patternOf(other), one.replace("$", "")],
      ]),
    );
  }
  const possible = reversals.get(language)?.filter(([pattern]) => pattern.test(text)) ?? [];
  if (possible.length === 0) return undefined;
  const [pattern, opposite] = possible[Math.floor(random() * possible.length)];
  return text.replace(pattern, (word) =>
    word[0] === word[0].toLowerCase() ? opposite : opposite[0].toUpperCase() + opposite.slice(1),
  );
}

function changeUnit({ source, target }: Texts, language: string): Partial<Texts> | undefined {
  if (!MEASURE.test(source)) return undefined;
  const time = UNITS[language]?.split(" ").map((unit) => unit.split("|")) ?? [];
  for (const units of [time, DATA_UNITS.map((unit) => unit.split(" "))]) {
    for (const [at, forms] of units.entries()) {
      // "Heure" is also "time", and "jour" is part of "mise à jour".
      if (units === time && !new RegExp(`\\b${TIMES[at]}s?\\b`, "i").test(source)) continue;
      const others = units[at + 1] ?? units[at - 1];
      for (const [form, word] of forms.entries()) {
        const pattern = UNSPACED.includes(language)
          ? new RegExp(`(?<![\\p{sc=Han}A-Z])${word}(?![割析類付])`, "u")
          : new RegExp(`(?<![\\p{L}{_])${word}${language === "tr" ? "(?!c)" : "(?!\\p{L})"}`, "u");
        if (pattern.test(target))
          return { target: target.replace(pattern, others[Math.min(form, others.length - 1)]) };
      }
    }
  }
  return undefined;
}

function dropSentence(
  { source, target }: Texts,
  _: string,
  random: Random,
): Partial<Texts> | undefined {
  const [ours, theirs] = [source.split(SENTENCE_END), target.split(SENTENCE_END)];
  if (ours.length < 2 || ours.length !== theirs.length) return undefined;
  const dropped = random() < 0.5 ? ours.length - 1 : Math.floor(random() * ours.length);
  return { target: theirs.filter((_, at) => at !== dropped).join(" ") };
}
