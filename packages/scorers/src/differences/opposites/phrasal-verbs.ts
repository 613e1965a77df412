// In "turn off" and "log out" the particle decides the meaning, and its vector alone says little.
import { assign } from "@clsts/assignment";
import type { EncodedText, Word } from "../../encoder.js";
import { cosineSimilarities } from "../../similarities.js";
import type { LinkedPair } from "../linked-pair.js";
import { traitsOf } from "../traits.js";
import { decode } from "./polarity.js";
import { PHRASES, SPACE } from "./weights.js";

type Phrase = keyof typeof PHRASES;
type Particles = ReadonlyMap<string, Phrase>;

/** The phrase that a verb makes with each particle, or `null` if it is no such verb. */
export type PhrasalVerb = Particles | null;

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

const VERBS: [RegExp, Record<string, Phrase>][] = [
  [/^(turn|switch)(e?s|ed|ing)?$/, { on: "turn_on", off: "turn_off" }],
  [/^(logg?|sign)(s|ed|ing)?$/, { in: "log_in", on: "log_in", out: "log_out", off: "log_out" }],
  [/^zoom(s|ed|ing)?$/, { in: "zoom_in", out: "zoom_out" }],
];
/** "Turn the alarm off". */
const REACH = 3;
/** With a match this close, the other text has the same verb or a particle of its own. */
const SAME_VERB = 0.9;
const SAME_PARTICLE = 0.35;
/** About that of an everyday verb. */
const PHRASE_WEIGHT = 40;

const phraseWords = new Map<Phrase, Word>();

/**
 * The pair linked anew, with a word for the whole phrase in place of each English phrasal verb.
 * Nothing is joined where the other language says it in two words as well ("Logga ut").
 */
export function joinPhrasalVerbs(pair: LinkedPair): JoinedPair | undefined {
  const ofSource = join(pair, "source");
  const ofTarget = join(pair, "target");
  if (!ofSource && !ofTarget) return undefined;
  const source = ofSource?.text ?? pair.source;
  const target = ofTarget?.text ?? pair.target;
  const similarities = cosineSimilarities(source, target);
  const joined: LinkedPair = {
    source,
    target,
    similarities,
    targetOf: assign(similarities, { maximize: true }).columnOfRow,
    sourceTraits: traitsOf(source),
    targetTraits: traitsOf(target, "target"),
  };
  return { pair: joined, source: ofSource?.joints, target: ofTarget?.joints };
}

function join(pair: LinkedPair, side: "source" | "target"): JoinedText | undefined {
  const { words, language } = pair[side];
  if (language !== "en") return undefined;
  const traits = side === "source" ? pair.sourceTraits : pair.targetTraits;
  let joined: JoinedText | undefined;
  for (let verb = 0; verb < words.length - 1; verb++) {
    const own = traits[verb];
    if (own.phrasalVerb === undefined) own.phrasalVerb = particlesOf(own.word);
    if (own.phrasalVerb === null) continue;
    for (let at = verb + 1; at <= verb + REACH && at < words.length; at++) {
      const phrase = own.phrasalVerb.get(words[at].form);
      if (!phrase) continue;
      if (!isMirrored(pair, side, verb, at)) {
        joined ??= { text: { tokens: [], words: [...words] }, joints: new Map() };
        joined.text.words[verb] = wordOf(phrase);
        joined.joints.set(verb, at);
      }
      break;
    }
  }
  return joined;
}

function particlesOf({ form, space }: Word): PhrasalVerb {
  const particles = space === SPACE && VERBS.find(([verb]) => verb.test(form))?.[1];
  return particles ? new Map(Object.entries(particles)) : null;
}

function isMirrored(pair: LinkedPair, side: "source" | "target", verb: number, particle: number) {
  const other = side === "source" ? pair.target : pair.source;
  const { columns, data } = pair.similarities;
  const similarity = (own: number, at: number): number =>
    data[side === "source" ? own * columns + at : at * columns + own];
  return (
    other.language !== "en" &&
    other.words.some(
      (_, at) => similarity(verb, at) > SAME_VERB || similarity(particle, at) > SAME_PARTICLE,
    )
  );
}

function wordOf(phrase: Phrase): Word {
  let word = phraseWords.get(phrase);
  if (!word) {
    const bytes = atob(PHRASES[phrase]);
    const vector = new Float32Array(bytes.length);
    decode(vector, bytes, 1 / 127);
    word = { form: phrase, vector, space: SPACE, norm: 1, known: true, weight: PHRASE_WEIGHT };
    phraseWords.set(phrase, word);
  }
  return word;
}
