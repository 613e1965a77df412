import type { Span } from "@clsts/formats";
import type { Report } from "../results.js";

const LONGEST_EXCERPT = 200;
/** Brackets that no language's text has. */
const [OPEN, CLOSE] = ["⟦", "⟧"];

/** Where a finding's words are in one of its texts. */
export function marksOf({ differences = [] }: Report, side: "source" | "target"): Span[] {
  return differences.flatMap((difference) => difference[side] ?? []);
}

/** A text cut at its marks, which may overlap. The odd pieces are the marked ones. */
export function cutAtMarks(text: string, marks: readonly Span[]): string[] {
  const bounds = [0];
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    const last = bounds.length - 1;
    if (last > 0 && start <= bounds[last]) bounds[last] = Math.max(bounds[last], end);
    else bounds.push(start, end);
  }
  return bounds.map((start, at) => text.slice(start, bounds[at + 1]));
}

/** A text with its marks in brackets. A long one is cut to the part around its first mark. */
export function excerpt(text: string, marks: readonly Span[] = [], longest = LONGEST_EXCERPT) {
  const marked = cutAtMarks(text, marks).map((piece, at) =>
    at % 2 ? OPEN + piece + CLOSE : piece,
  );
  const characters = [...marked.join("")];
  if (characters.length <= longest) return marked.join("");
  const lead = characters.indexOf(OPEN) - Math.floor(longest / 4);
  const start = Math.max(0, Math.min(lead, characters.length - longest));
  const end = start + longest;
  return `${start > 0 ? "…" : ""}${characters.slice(start, end).join("")}${end < characters.length ? "…" : ""}`;
}

/** The lines below a finding's reason. They are not escaped yet. */
export function detailsOf(report: Report): string[] {
  const { context, source, target, fuzzy, secondOpinion, problem } = report;
  function shown(text: string, side: "source" | "target"): string {
    const part = excerpt(text, marksOf(report, side));
    return problem === "whitespace" ? `"${part}"` : part.replace(/\s+/g, " ");
  }
  const opinion = secondOpinion?.score?.toFixed(3) ?? "none";
  return [
    ...(context ? [`context: ${excerpt(context).replace(/\s+/g, " ")}`] : []),
    ...(source ? [`source: ${shown(source, "source")}`] : []),
    ...(target ? [`target${fuzzy ? " (fuzzy)" : ""}: ${shown(target, "target")}`] : []),
    ...(secondOpinion ? [`second opinion of ${secondOpinion.scorer}: ${opinion}`] : []),
  ];
}

/** The problem, with the key if that says more than the source does. */
export function titleOf({ problem, id, source }: Report): string {
  return id === null || id === source ? problem : `${problem} [${id}]`;
}
