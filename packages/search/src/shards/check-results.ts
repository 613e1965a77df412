// Results come from other processes, and kernels take these two kinds as addresses.
import { inputError } from "../errors.js";
import { areOffsets, areWithin, findFlatFault } from "../indexing/check-segment.js";
import { partsOf, rangeOf, type SearchPlan } from "./plan.js";
import { type ReadResult, type Results, readParts } from "./results.js";

export async function readCorpusSegments(
  plan: SearchPlan,
  read: ReadResult,
): Promise<Results["segment"][]> {
  const segments = await readParts(read, "segment", partsOf(plan, 1));
  for (const [part, segment] of segments.entries()) {
    const [first, end] = rangeOf(plan, 1, part);
    const fault = findFlatFault(segment, end - first);
    if (fault) throw invalid(`segment ${part}`, fault);
  }
  return segments;
}

export async function readCandidates(
  { sizes: [queries, corpus] }: SearchPlan,
  read: ReadResult,
): Promise<Results["margins"]> {
  const candidates = await read("margins", 0);
  const { starts, texts } = candidates;
  const end = Math.min(starts[queries], texts.length);
  if (areOffsets(starts, queries, end) && areWithin(texts.subarray(0, end), 0, corpus - 1)) {
    return candidates;
  }
  throw invalid("margins 0", "candidates");
}

function invalid(step: string, fault: string): Error {
  const message = `The result of step ${step} has ${fault} that are not valid. Delete the run's results, and start it again.`;
  return inputError("CLSTS_INVALID_JOB", message);
}
