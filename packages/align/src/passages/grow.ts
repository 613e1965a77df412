// Local alignment from a seed, by the X-drop rule of gapped BLAST (Altschul et al. 1997).
import type { Evidence, Range, Step } from "./evidence.js";

/** How many fragments a step takes from the suspect and from the source. */
const SHAPES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [1, 0],
  [0, 1],
] as const;

/** A path ends once it is this far below the best so far: about three unmatched sentences. */
const MAXIMUM_DROP = 5;

/** A place between fragments, in the suspect and in the source. */
type Corner = readonly [suspect: number, source: number];

interface Path {
  readonly corner: Corner;
  readonly total: number;
  readonly last?: { readonly step: Step; readonly before: Path };
}

/**
 * The best run of steps around a pair of fragments, in reading order. The way back starts from the
 * run's end and not from the seed, which may be only a part of a split sentence.
 */
export function growPassage(evidence: Evidence, seed: Corner): Step[] {
  const end = extend(evidence, seed, 1).corner;
  const steps: Step[] = [];
  for (let { last } = extend(evidence, end, -1); last; { last } = last.before) {
    steps.push(last.step);
  }
  return steps;
}

/** The path of most evidence from `origin`. Corners are visited in order of their distance. */
function extend(evidence: Evidence, origin: Corner, direction: 1 | -1): Path {
  let best: Path = { corner: origin, total: 0 };
  const fronts: (Map<number, Path> | undefined)[] = [new Map([[origin[0], best]])];
  for (let distance = 0; distance < fronts.length; distance++) {
    const paths = [...(fronts[distance]?.values() ?? [])];
    fronts[distance] = undefined;
    for (const path of paths) if (path.total > best.total) best = path;
    for (const path of paths) {
      if (path.total < best.total - MAXIMUM_DROP) continue;
      for (const [rows, columns] of SHAPES) {
        const longer = advance(evidence, path, [direction * rows, direction * columns]);
        if (!longer) continue;
        const front = fronts[distance + rows + columns] ?? new Map<number, Path>();
        fronts[distance + rows + columns] = front;
        const rival = front.get(longer.corner[0]);
        if (!rival || longer.total > rival.total) front.set(longer.corner[0], longer);
      }
    }
  }
  return best;
}

function advance(evidence: Evidence, before: Path, by: Corner): Path | undefined {
  const [row, column] = before.corner;
  const corner = [row + by[0], column + by[1]] as const;
  if (corner[0] < 0 || corner[0] > evidence.suspect.length) return undefined;
  if (corner[1] < 0 || corner[1] > evidence.source.length) return undefined;
  const ranges = [between(row, corner[0]), between(column, corner[1])] as const;
  const step = by.includes(0) ? evidence.skip(...ranges) : evidence.pair(...ranges);
  return step && { corner, total: before.total + step.evidence, last: { step, before } };
}

function between(a: number, b: number): Range {
  return a < b ? [a, b] : [b, a];
}
