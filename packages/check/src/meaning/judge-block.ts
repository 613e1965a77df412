import {
  type Difference,
  type EncodedText,
  type Scorer,
  type Span,
  weighted,
} from "@clsts/scorers";
import { guardScorer, scoreUnlessTooLong } from "@clsts/scorers/internal";
import type { Token } from "@clsts/text";
import type { Entry, Fault, Finding } from "../entry.js";
import type { Inspection } from "../inspect.js";
import { burdenOf } from "./burden.js";
import type { Cues } from "./cues.js";
import type { Pair, Side } from "./pair.js";
import { LOST_SHARE, opening, type WeakestPart } from "./parts.js";
import { isReworded } from "./rewordings.js";
import { type Habit, type Siblings, SUPPORT } from "./siblings.js";
import { Surroundings } from "./surroundings.js";
import { suspectAll } from "./suspect.js";
import type { WeighedSuspicion } from "./suspicion.js";

interface Setting {
  /** The targets' language, without its region. */
  readonly language: string;
  readonly cues: Cues;
  readonly scorer?: Scorer;
  readonly siblings?: Siblings;
}

type Judged<Item> = Inspection<Item> & { pair: Pair };

/** The findings of the `current` block, whose meaning is judged beside that of the other two. */
export function judgeBlock<Item extends Entry>(
  previous: Inspection<Item>[],
  current: Inspection<Item>[],
  next: Inspection<Item>[],
  { language, cues, scorer, siblings }: Setting,
): Finding<Item>[] {
  if (current.length === 0) return [];
  const judged = previous.concat(current, next).filter(isJudged);
  const surroundings = new Surroundings(judged.map(({ pair }) => pair));
  const scoresOf = reportedScores(surroundings.pairs, scorer);
  const start = previous.filter(isJudged).length;
  const end = judged.length - next.filter(isJudged).length;
  const suspicionsOfEach = suspectAll(surroundings, start, end);
  // The other languages may yet bear out what is too weak alone.
  const leastOdds = siblings ? -SUPPORT : 0;

  function judge(
    { entry, messages, pair, weakest }: Judged<Item>,
    suspicions: readonly WeighedSuspicion[],
  ): Finding<Item> | undefined {
    const likely: WeighedSuspicion[] = [];
    for (const each of suspicions) {
      const odds = each.odds - burdenOf(each, pair, messages?.source, surroundings.isProse, cues);
      // The form for a count of zero rightly says "no files".
      const isOfCount = each.kind === "negation" && each.target && entry.plural;
      if (odds > leastOdds && !isOfCount && !isReworded(each, pair, cues))
        likely.push({ ...each, odds });
    }
    likely.sort((one, other) => other.odds - one.odds);
    // Another entry's translation also seems to contradict this source, or to lack a part of it.
    const suspicion =
      likely.find(({ belongsTo, odds }) => belongsTo !== undefined && odds > 0) ?? likely.at(0);
    if (suspicion) {
      const { kind: symptom, odds, belongsTo } = suspicion;
      const finding = {
        entry,
        ...describe(suspicion, entry, pair),
        ...scoresOf(pair.source.text, pair.target.text),
        ...(belongsTo !== undefined && { belongsTo: judged[belongsTo].entry }),
      };
      siblings?.charge(finding, { language, symptom, odds });
      return finding;
    }
    if (!weakest || weakest.pair.score >= LOST_SHARE * surroundings.typicalScore) return undefined;
    const scores = scoresOf(weakest.pair.source, weakest.pair.target);
    return { entry, problem: "mistranslated", reason: describePart(weakest), ...scores };
  }

  const findings: Finding<Item>[] = [];
  let turn = 0;
  for (const inspection of current) {
    const { entry, faults, isCopy } = inspection;
    if (isJudged(inspection)) {
      const suspicions = suspicionsOfEach[turn++];
      siblings?.hear(entry, language, suspicions);
      const verdict =
        (suspicions.length > 0 || inspection.weakest) && judge(inspection, suspicions);
      if (verdict) findings.push(verdict);
    }
    if (isCopy) siblings?.hear(entry, language, "copy");
    for (const fault of faults) {
      const finding = { entry, ...fault };
      const symptom = habitOf(fault, inspection);
      if (symptom) {
        siblings?.hear(entry, language, symptom);
        siblings?.charge(finding, { language, symptom });
      }
      findings.push(finding);
    }
  }
  return findings;
}

/** The faults that other languages can excuse by sharing them. */
function habitOf({ problem }: Fault, { isCopy, messages }: Inspection<Entry>): Habit | undefined {
  if (problem === "untranslated") return isCopy ? "copy" : undefined;
  if (problem === "placeholders") return messages?.isGuessed ? problem : undefined;
  return problem === "numbers" || problem === "wrong-language" ? problem : undefined;
}

function isJudged<Item>(inspection: Inspection<Item>): inspection is Judged<Item> {
  return inspection.pair !== undefined;
}

function describe(
  suspicion: WeighedSuspicion,
  entry: Entry,
  pair: Pair,
): Pick<Finding, "problem" | "reason" | "differences"> {
  const { kind, belongsTo } = suspicion;
  if (kind === "swap" || kind === "unrelated") {
    return belongsTo === undefined
      ? { problem: "mistranslated", reason: "The translation has little of the source's meaning." }
      : {
          problem: "misplaced",
          reason: "The translation fits another entry's source better than its own.",
        };
  }
  const source = suspicion.source && quote(entry.source, pair.source, suspicion.source);
  const target = suspicion.target && quote(entry.target ?? "", pair.target, suspicion.target);
  const difference: Difference = { kind, ...(source && { source }), ...(target && { target }) };
  const [ours, theirs] = [source, target].map((token) => token && cite(token.text));
  const reason = {
    omission: `The translation lacks ${ours}.`,
    opposite: `The translation has ${theirs}, the opposite of ${ours}.`,
    negation: ours
      ? `The translation lacks the source's negation, ${ours}.`
      : `The translation has a negation that the source lacks, ${theirs}.`,
  }[kind];
  const problem = kind === "omission" ? "incomplete" : "contradicted";
  return { problem, reason, differences: [difference] };
}

/** Prose keeps the offsets of its message. */
function quote(message: string, { text: { tokens } }: Side, { first, last }: Span): Token {
  const [{ start }, { end }] = [tokens[first], tokens[last]];
  return { text: message.slice(start, end), start, end };
}

function cite(text: string): string {
  const words = text.split(/\s+/);
  return words.length > 10 ? opening(words) : `"${words.join(" ")}"`;
}

function describePart({ side, pair }: WeakestPart): string {
  const [own, other] = side === "source" ? ["source", "translation"] : ["translation", "source"];
  const words = pair[side].tokens.map(({ text }) => text);
  return `A part of the ${own} has no counterpart in the ${other}, near ${opening(words)}`;
}

/** Most blocks have no finding, so the scorer is prepared only when one is due. */
function reportedScores(pairs: readonly Pair[], scorer?: Scorer) {
  const textsOf = (side: "source" | "target") => pairs.map((pair) => pair[side].text);
  let prepared: Scorer | undefined;
  return (source: EncodedText, target: EncodedText): Pick<Finding, "score" | "secondOpinion"> => {
    const score = weighted.score(source, target) ?? 0;
    if (!scorer) return { score };
    const guarded = guardScorer(scorer);
    prepared ??= guarded.prepare?.(textsOf("source"), textsOf("target")) ?? guarded;
    const opinion = scoreUnlessTooLong(prepared, source, target);
    return { score, secondOpinion: { scorer: scorer.name, score: opinion } };
  };
}
