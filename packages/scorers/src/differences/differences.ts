import type { Token } from "@clsts/text";
import type { EncodedText } from "../encoder.js";
import { type LinkedPair, link } from "../pairing/linked-pair.js";
import { sidesOf } from "./counterparts.js";
import type { ContradictionKind, Difference, DifferenceKind, Finding, Span } from "./difference.js";
import { findNames } from "./names.js";
import { findNegations } from "./negation/find-negations.js";
import { findOmissions } from "./omissions.js";
import { findOpposites } from "./opposites/opposites.js";
import { findQuantities } from "./quantities/quantities.js";
import { MINUS_BEFORE } from "./quantities/quantity.js";

/** Greek ends a question with a semicolon, and Japanese with か. The mark in a URL ends none. */
const QUESTION_MARK = /\?(?![\w-]+=)|[？؟\u037e]|\p{Script=Greek};|[すんうた]か(?:。|$)/u;

/**
 * The words that make two texts differ in meaning, contradictions first. A text with no words
 * differs in nothing.
 *
 * @throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_DIMENSION_MISMATCH`.
 */
export function differences(source: EncodedText, target: EncodedText): Difference[] {
  if (source.words.length === 0 || target.words.length === 0) return [];
  return findDifferences(link(source, target)).map((finding) => ({
    kind: finding.kind,
    ...(finding.source && { source: quote(source, finding.source, finding.kind) }),
    ...(finding.target && { target: quote(target, finding.target, finding.kind) }),
  }));
}

/** All that a score needs. */
export function findContradictions(pair: LinkedPair): Finding<ContradictionKind>[] {
  const denials = findNegations(pair, findOpposites(pair));
  const counts = denials.length > 0 && !isAnswer(pair.source, pair.target);
  return counts ? [...denials, ...findQuantities(pair)] : findQuantities(pair);
}

/** "No" and "closed" answer "Is it open?". They do not contradict it. */
export function isAnswer(source: EncodedText, target: EncodedText): boolean {
  return isQuestion(source) !== isQuestion(target);
}

function findDifferences(pair: LinkedPair): Finding[] {
  const [source, target] = sidesOf(pair);
  const found: Finding[] = findContradictions(pair);
  found.push(...findNames(source, target, found));
  return [
    ...found,
    ...findOmissions(source, target, found),
    ...findOmissions(target, source, found),
  ];
}

function isQuestion({ text = "" }: EncodedText): boolean {
  return QUESTION_MARK.test(text);
}

function quote({ tokens, text }: EncodedText, { first, last }: Span, kind: DifferenceKind): Token {
  const spanned = tokens.slice(first, last + 1);
  let { start } = tokens[first];
  let end = Math.max(...spanned.map((token) => token.end));
  if (kind === "number" && text !== undefined) {
    const before = text.slice(0, start);
    start -= (MINUS_BEFORE.exec(before) ?? /(?<![^\s(])\.$/.exec(before))?.[0].length ?? 0;
  } else if (kind === "unit" && text !== undefined) {
    // The signs of $20 and 20 % are no words, but they are what differs.
    start -= /[\p{Sc}%]$/u.exec(text.slice(0, start).slice(-1))?.[0].length ?? 0;
    end += /^\s?[\p{Sc}%％℃℉]/u.exec(text.slice(end, end + 2))?.[0].length ?? 0;
  }
  return {
    text: text?.slice(start, end) ?? spanned.map((token) => token.text).join(" "),
    start,
    end,
  };
}
