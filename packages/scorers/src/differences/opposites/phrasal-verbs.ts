// In "turn off" and "log out" the particle decides the meaning, and its vector alone says little.
import { assign } from "@clsts/assignment";
import type { EncodedText, Word } from "../../encoder.js";
import { type LinkedPair, UNMARKED } from "../../pairing/linked-pair.js";
import { cosineSimilarities } from "../../similarities.js";
import { decodeBytes } from "../../table/layer.js";
import { type Entries, wordTable } from "../../table/word-table.js";
import { type Pause, pausesOf } from "../clauses.js";
import { PHRASAL_VERB } from "../mark-bits.js";
import { marksOf, TRAITS } from "../marks.js";
import { SHIPPED_SPACE } from "../space.js";
import type { Traits } from "../traits.js";
import type { Particles, Phrase } from "./particles.js";
import { PHRASES } from "./weights.js";

/** The positions of a verb and of its particle, which are the same in "abmelden". */
interface Occurrence {
  readonly verb: number;
  readonly particle: number;
  readonly phrase: Phrase;
}

interface JoinedText {
  readonly text: EncodedText & { readonly words: Word[] };
  /** For the position of each verb that was joined, that of its particle. */
  readonly joints: Map<number, number>;
}

interface JoinedPair {
  readonly pair: LinkedPair;
  readonly source?: JoinedText["joints"];
  readonly target?: JoinedText["joints"];
}

/** "Turn the alarm off". */
const REACH = 3;
/** These put the particle at the end of its clause. Elsewhere it is an article or a preposition. */
const PARTICLE_LAST = ["de", "nl"];
/** With a match this close, the other text has the same verb or a particle of its own. */
const SAME_VERB = 0.9;
const SAME_PARTICLE = 0.35;
/** About that of an everyday verb. */
const PHRASE_WEIGHT = 40;

const phraseWords = new Map<Phrase, Word>();

/**
 * The pair linked anew, with a word for the whole phrase in place of each phrasal verb. Nothing is
 * joined where the other text says it in two words that are not listed.
 */
export function joinPhrasalVerbs(pair: LinkedPair): JoinedPair | undefined {
  if (!(marksOf(pair) & PHRASAL_VERB)) return undefined;
  const ours = occurrencesOf(pair.source, pair.sourceEntries);
  const theirs = occurrencesOf(pair.target, pair.targetEntries);
  if (!ours && !theirs) return undefined;
  const ofSource = join(
    pair.source,
    ours?.filter((one) => theirs || !isMirrored(pair, "source", one)),
  );
  const ofTarget = join(
    pair.target,
    theirs?.filter((one) => ours || !isMirrored(pair, "target", one)),
  );
  if (!ofSource && !ofTarget) return undefined;
  const source = ofSource?.text ?? pair.source;
  const target = ofTarget?.text ?? pair.target;
  const similarities = cosineSimilarities(source, target);
  const joined: LinkedPair = {
    source,
    target,
    similarities,
    targetOf: assign(similarities, { maximize: true }).columnOfRow,
    score: pair.score,
    sourceEntries: wordTable().list(source),
    targetEntries: wordTable().list(target),
    sourceMarks: UNMARKED,
    targetMarks: UNMARKED,
  };
  return { pair: joined, source: ofSource?.joints, target: ofTarget?.joints };
}

function occurrencesOf(text: EncodedText, entries: Entries): Occurrence[] | undefined {
  const words = entries.map((entry) => TRAITS[entry]);
  return occurrencesIn({ words, language: text.language, pauses: () => pausesOf(text) });
}

interface Wording {
  readonly words: readonly Traits[];
  readonly language: EncodedText["language"];
  pauses(): readonly Pause[];
}

export function occurrencesIn(text: Wording): Occurrence[] | undefined {
  let found: Occurrence[] | undefined;
  for (let verb = 0; verb < text.words.length; verb++) {
    const { particles } = text.words[verb];
    const occurrence = particles && complete(text, verb, particles);
    if (occurrence) found = [...(found ?? []), occurrence];
  }
  return found;
}

/** Finds a verb's particle. */
function complete(text: Wording, verb: number, particles: Particles): Occurrence | undefined {
  const whole = particles.get("");
  if (whole) return { verb, particle: verb, phrase: whole };
  const isLast = PARTICLE_LAST.includes(text.language ?? "");
  const end = Math.min(text.words.length - 1, verb + (isLast ? 2 * REACH : REACH));
  for (let particle = verb + 1; particle <= end; particle++) {
    const phrase = particles.get(text.words[particle].form);
    if (phrase && (!isLast || endsClause(text, particle))) return { verb, particle, phrase };
  }
  return undefined;
}

function endsClause({ words, pauses }: Wording, at: number): boolean {
  return /^(und|oder|en|of|om)$/.test(words[at + 1]?.form) || pauses()[at] !== "";
}

function join(text: EncodedText, occurrences: readonly Occurrence[] = []): JoinedText | undefined {
  if (occurrences.length === 0) return undefined;
  const words = [...text.words];
  for (const { verb, particle, phrase } of occurrences) {
    // The phrase speaks for its particle, which must not be found opposite a second time.
    words[particle] = { ...words[particle], weight: 0 };
    words[verb] = wordOf(phrase);
  }
  const joints = new Map(occurrences.map(({ verb, particle }) => [verb, particle]));
  return { text: { tokens: [], words }, joints };
}

function isMirrored(pair: LinkedPair, side: "source" | "target", { verb, particle }: Occurrence) {
  // With nothing listed in the other text, a whole word's own vector serves best.
  if (verb === particle) return true;
  const other = side === "source" ? pair.target : pair.source;
  const { columns, data } = pair.similarities;
  const similarity = (own: number, at: number): number =>
    data[side === "source" ? own * columns + at : at * columns + own];
  return (
    other.language !== pair[side].language &&
    other.words.some(
      (_, at) => similarity(verb, at) > SAME_VERB || similarity(particle, at) > SAME_PARTICLE,
    )
  );
}

function wordOf(phrase: Phrase): Word {
  let word = phraseWords.get(phrase);
  if (!word) {
    const vector = Float32Array.from(decodeBytes(PHRASES[phrase]), (byte) => byte / 127);
    word = {
      form: phrase,
      vector,
      space: SHIPPED_SPACE,
      norm: 1,
      known: true,
      weight: PHRASE_WEIGHT,
    };
    phraseWords.set(phrase, word);
  }
  return word;
}
