// A name is replaced where both texts have a name with no counterpart in the same place, and the two
// do not sound alike. A name is known by its capital and by its vector.
import type { Word } from "../encoder.js";
import { decodeBytes, Layer } from "../table/layer.js";
import { nearness, positionsIn, type Side } from "./counterparts.js";
import type { Finding, Span } from "./difference.js";
import { NAME_MODEL } from "./name-weights.js";
import { soundAlike, soundOf } from "./sounds.js";
import { SHIPPED_SPACE } from "./space.js";

/** One name in two languages is closer than this. Berlin and Paris are not. */
const SAME_NAME = 0.6;
/** Lighter words are articles and pronouns, whose vectors say nothing of names. */
const LIGHTEST_NAME = 25;
/** What a capital adds to the log odds of a name: inside a sentence, and where any word may have one. */
const CAPITAL = { telling: 3.5, expected: 1 };
/** The log odds for a word whose vector the model cannot judge. */
const UNJUDGED = -1.5;
/** The log odds that a name needs: alone, with its rival, and where their sounds cannot be compared. */
const LEAST_ODDS = { alone: -2, together: 2, unheard: 2.5 };

/** Languages that give every noun a capital. */
const CAPITALIZED_NOUNS = /^(de|lb)\b/;
const SENTENCE_BREAK = /[.!?:\n"“„«]/;
/** Georgian has capitals in Unicode, but not in use. */
const CASELESS = /^[\p{Lo}\p{Script=Georgian}]./u;

interface Name {
  readonly span: Span;
  readonly words: readonly Word[];
  /** The log odds that it is a name, by its likeliest word. */
  readonly odds: number;
  readonly isAcronym: boolean;
}

/** The names that stand in each other's place, beyond what is `found` already. */
export function findNames(
  source: Side,
  target: Side,
  found: readonly Finding[],
): Finding<"name">[] {
  const [ours, theirs] = [source, target].map((side) => unmatchedNames(side, found));
  const closeness = ({ span: own }: Name, { span: other }: Name): number =>
    (nearness(source.counterparts[own.first], other) +
      nearness(target.counterparts[other.first], own)) /
    2;
  const pairs = ours
    .flatMap((own) => theirs.map((other) => ({ own, other, near: closeness(own, other) })))
    .filter(({ near }) => near > 0)
    .sort((a, b) => b.near - a.near);
  const used = new Set(
    pairs.flatMap(({ own, other }) => (mayBeOne(own, other) ? [own, other] : [])),
  );
  const findings: Finding<"name">[] = [];
  for (const { own, other } of pairs) {
    if (used.has(own) || used.has(other) || own.odds + other.odds < LEAST_ODDS.together) continue;
    used.add(own).add(other);
    findings.push({ kind: "name", source: own.span, target: other.span });
  }
  return findings;
}

function unmatchedNames(side: Side, found: readonly Finding[]): Name[] {
  const taken = positionsIn(found, side);
  const { tokens, words, text = "", language } = side.text;
  // In a title or a shout, capitals say little.
  const hasTellingCapitals =
    !CAPITALIZED_NOUNS.test(language ?? "") &&
    tokens.some((token) => /^\p{Ll}{2}/u.test(token.text));
  const names: Name[] = [];
  for (const [at, { word, closest }] of side.counterparts.entries()) {
    const token = tokens[at];
    const hasCapital = /^\p{Lu}./u.test(token.text);
    if (closest >= SAME_NAME || taken.has(at) || !(hasCapital || CASELESS.test(token.text)))
      continue;
    if (word.weight < LIGHTEST_NAME) continue;
    const opens = at === 0 || SENTENCE_BREAK.test(text.slice(tokens[at - 1].end, token.start));
    const isTelling = hasCapital && hasTellingCapitals && !opens;
    const odds =
      oddsByVector(word) + (isTelling ? CAPITAL.telling : hasCapital ? CAPITAL.expected : 0);
    if (!isTelling && odds < LEAST_ODDS.alone) continue;
    const start = !opens && names.at(-1)?.span.last === at - 1 ? names.pop() : undefined;
    const first = start?.span.first ?? at;
    names.push({
      span: { first, last: at },
      words: words.slice(first, at + 1),
      odds: Math.max(odds, start?.odds ?? odds),
      isAcronym: !start && /^\p{Lu}{2}/u.test(token.text),
    });
  }
  return names.filter(({ odds }) => odds >= LEAST_ODDS.alone);
}

let model: Layer | undefined;

function oddsByVector({ known, vector, space }: Word): number {
  model ??= new Layer([{ ...NAME_MODEL, weights: decodeBytes(NAME_MODEL.weights) }]);
  const isLearned = known && space === SHIPPED_SPACE && vector?.length === model.depth;
  return isLearned ? model.apply(vector)[0] : UNJUDGED;
}

/** Whether nothing rules out that the two are one name, abbreviated or in another script. */
function mayBeOne(own: Name, other: Name): boolean {
  if (own.isAcronym !== other.isAcronym) return true;
  if (own.words.some(({ form }) => other.words.some((word) => word.form === form))) return true;
  const [ours, theirs] = [own, other].map(({ words }) => words.map(soundOf).filter(Boolean));
  if (ours.length === 0 || theirs.length === 0) {
    return (
      Math.min(own.odds, other.odds) < LEAST_ODDS.unheard ||
      ![...own.words, ...other.words].every((word) => word.known)
    );
  }
  return ours.some((sound) => theirs.some((their) => soundAlike(sound, their)));
}
