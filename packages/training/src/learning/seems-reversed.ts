import { createCutter } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import type { TextPair } from "./bitext.js";

const SAMPLE_PAIRS = 500;
/** The share of words by which the teacher has to know the sources better. */
const CLEAR_LEAD = 0.25;

/** Whether the sources, and not the targets, are plainly in the teacher's language. */
export function seemsReversed(pairs: readonly TextPair[], teacher: Pack): boolean {
  const cut = createCutter(teacher.rules, teacher.indexOf);
  const step = Math.ceil(pairs.length / SAMPLE_PAIRS);
  const sample = pairs.filter((_, index) => index % step === 0);
  const [source, target] = (["source", "target"] as const).map((side) => {
    const words = sample.flatMap((pair) => cut(pair[side]));
    return words.filter(({ form }) => teacher.indexOf(form) >= 0).length / words.length;
  });
  return source - target > CLEAR_LEAD;
}
