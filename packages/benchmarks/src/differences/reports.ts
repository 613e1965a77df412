import { encoderOf } from "@clsts/languages/node";
import { type Difference, differences, isContradiction } from "@clsts/scorers";

/** The differences of each pair of texts, whose languages are given. */
export async function differencesOf(
  pairs: readonly (readonly string[])[],
  languages: readonly [source: string, target: string],
): Promise<Difference[][]> {
  const [sources, targets] = await Promise.all(
    languages.map(async (tag, side) =>
      (await encoderOf(tag)).encode(pairs.map((pair) => pair[side])),
    ),
  );
  return sources.map((source, at) => differences(source, targets[at]));
}

/** What a pair is reported for: a kind of difference, or any of the four contradictions. */
export type Report = Difference["kind"] | "contradiction";

export function isReported(found: readonly Difference[], report: Report): boolean {
  return found.some((one) =>
    report === "contradiction" ? isContradiction(one) : one.kind === report,
  );
}

export function percentReported(pairs: readonly Difference[][], report: Report): number {
  return (100 * pairs.filter((found) => isReported(found, report)).length) / pairs.length;
}
