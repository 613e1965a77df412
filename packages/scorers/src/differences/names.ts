// A name is replaced where both texts have a name with no counterpart in the same place, and the two
// do not sound alike.
import { foldLoosely } from "@clsts/text";
import { romanize } from "@clsts/text/internal";
import type { Word } from "../encoder.js";
import { type Counterpart, nearness, positionsIn, type Side } from "./counterparts.js";
import type { Finding, Span } from "./difference.js";

export const N = { same: 0.6, sameLoose: 0.4, rare: 2000, near: 0.5, sound: 0.6 };

/** Languages that give every noun a capital. */
const CAPITALIZED_NOUNS = /^(de|lb)\b/;
const SENTENCE_BREAK = /[.!?:\n"“„«]/;

/** Consonants that transliterations confuse, as in Soundex. The other letters are dropped. */
const SOUNDS = ["bfpv", "cgjkqsxz", "dt", "lr", "mn"];

interface Name extends Span {
  /** Whether a capital shows it to be a name. Otherwise it is only a word that could be one. */
  readonly isMarked: boolean;
}

/** The names that stand in each other's place, beyond what is `found` already. */
export function findNames(
  source: Side,
  target: Side,
  found: readonly Finding[],
): Finding<"name">[] {
  const [ours, theirs] = [source, target].map((side) => unmatchedNames(side, found));
  const candidates = ours.flatMap((own) =>
    theirs.map((other) => ({
      own,
      other,
      closeness:
        (nearness(source.counterparts[own.first], other) +
          nearness(target.counterparts[other.first], own)) /
        2,
    })),
  );
  const used = new Set<Name>();
  const findings: Finding<"name">[] = [];
  for (const { own, other, closeness } of candidates.sort((a, b) => b.closeness - a.closeness)) {
    if (closeness < N.near || used.has(own) || used.has(other)) continue;
    if (!own.isMarked && !other.isMarked) continue;
    used.add(own).add(other);
    if (soundAlike(wordsIn(source, own), wordsIn(target, other))) continue;
    findings.push({ kind: "name", source: spanOf(own), target: spanOf(other) });
  }
  return findings;
}

function unmatchedNames(side: Side, found: readonly Finding[]): Name[] {
  const taken = positionsIn(found, side);
  const { tokens, text = "", language } = side.text;
  // In a title or a shout, capitals say nothing.
  const hasTellingCapitals =
    !CAPITALIZED_NOUNS.test(language ?? "") &&
    tokens.some((token) => /^\p{Ll}{3}/u.test(token.text));
  const names: Name[] = [];
  for (const [at, counterpart] of side.counterparts.entries()) {
    const token = tokens[at];
    const hasCapital = /^\p{Lu}./u.test(token.text);
    if (taken.has(at) || !(hasCapital || isCaseless(token.text))) continue;
    const opens = at === 0 || SENTENCE_BREAK.test(text.slice(tokens[at - 1].end, token.start));
    const isMarked = hasCapital && hasTellingCapitals && !opens;
    if (!isUnmatchedName(counterpart, isMarked, hasCapital)) continue;
    const previous = names.at(-1);
    if (previous?.last !== at - 1 || opens) names.push({ first: at, last: at, isMarked });
    else
      names[names.length - 1] = { ...previous, last: at, isMarked: isMarked || previous.isMarked };
  }
  return names;
}

/** Georgian has capitals in Unicode, but not in use. */
function isCaseless(token: string): boolean {
  return /^[\p{Lo}\p{Script=Georgian}]./u.test(token);
}

function isUnmatchedName(
  { word, closest }: Counterpart,
  isMarked: boolean,
  hasCapital: boolean,
): boolean {
  if (isMarked) return closest < N.same;
  if ((word.rank ?? 0) < N.rare) return false;
  // With neither a vector of its own nor letters to compare, a word may match unseen.
  return hasCapital
    ? closest < N.same
    : closest < N.sameLoose && (word.known || soundOf(word) !== "");
}

function wordsIn({ text }: Side, { first, last }: Span): readonly Word[] {
  return text.words.slice(first, last + 1);
}

function spanOf({ first, last }: Span): Span {
  return { first, last };
}

function soundAlike(ours: readonly Word[], theirs: readonly Word[]): boolean {
  const others = theirs.map(soundOf);
  return ours
    .map(soundOf)
    .some((own) =>
      others.some((other) => 2 * commonLength(own, other) > N.sound * (own.length + other.length)),
    );
}

function soundOf({ form, romanized }: Word): string {
  const letters = [...foldLoosely(romanized ?? romanize(form) ?? form).slice(0, 32)];
  const sounds = letters.map((letter) => SOUNDS.findIndex((group) => group.includes(letter)));
  return sounds.filter((sound, at) => sound >= 0 && sound !== sounds[at - 1]).join("");
}

/** The length of the longest common subsequence. */
function commonLength(first: string, second: string): number {
  let lengths = new Array<number>(second.length + 1).fill(0);
  for (const sound of first) {
    const next = [0];
    for (let at = 0; at < second.length; at++) {
      next.push(sound === second[at] ? lengths[at] + 1 : Math.max(next[at], lengths[at + 1]));
    }
    lengths = next;
  }
  return lengths[second.length];
}
