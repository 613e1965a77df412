import type { Problem } from "../problem.js";
import { type Basis, NONE } from "./basis.js";

/**
 * More than the allowed cells of any cycle can add up to, so a pivot always prefers to empty a
 * forbidden cell. `refine` recovers the digits that so large a cost rounds away.
 */
function penaltyFor({ rows, columns, costs }: Problem): number {
  let largest = 0;
  for (let cell = 0; cell < rows * columns; cell++) {
    if (costs[cell] < Infinity) largest = Math.max(largest, Math.abs(costs[cell]));
  }
  return 2 * (rows + columns) * largest || 1;
}

function link(basis: Basis, problem: Problem, node: number, parent: number, flow: number): void {
  basis.attach(node, parent, flow, 0);
  const cost = problem.costs[basis.cellOf(node)];
  if (cost === Infinity) basis.penalty ||= penaltyFor(problem);
  basis.arcCost[node] = cost === Infinity ? basis.penalty : cost;
}

/** Each column's mean cost. Every plan pays it alike, so only the rest should guide a choice. */
function columnMeans(out: Float64Array, { rows, columns, costs, source, mass }: Problem): void {
  for (let column = 0; column < columns; column++) out[column] = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    const share = source[row] / mass;
    for (let column = 0; column < columns; column++, cell++) {
      if (costs[cell] < Infinity) out[column] += share * costs[cell];
    }
  }
}

/**
 * The row-minimum rule: each row in turn fills its cheapest open columns. Whichever end of a cell
 * runs out hangs from the other, the row on a tie, so the tree is strongly feasible. The heaviest row,
 * which must have weight, takes what is left. As the root it keeps the subtrees that pivots move small.
 */
export function greedyStart(basis: Basis, problem: Problem): void {
  const { rows, columns, costs, source, target } = problem;
  const { scratch: room, order: open, masses: means } = basis;
  columnMeans(means, problem);
  let openCount = columns;
  for (let column = 0; column < columns; column++) {
    room[column] = target[column];
    open[column] = column;
  }
  let root = 0;
  for (let row = 1; row < rows; row++) if (source[row] >= source[root]) root = row;

  for (let row = 0; row < rows; row++) {
    if (row === root) continue;
    const start = row * columns;
    let left = source[row];
    while (left > 0 && basis.parent[row] === NONE) {
      let best = 0;
      let cheapest = Infinity;
      for (let place = 0; place < openCount; place++) {
        const cost = costs[start + open[place]] - means[open[place]];
        if (cost < cheapest || (cost === cheapest && open[place] < open[best])) {
          cheapest = cost;
          best = place;
        }
      }
      const column = open[best];
      if (room[column] < left && openCount > 1) {
        link(basis, problem, rows + column, row, room[column]);
        left -= room[column];
        open[best] = open[--openCount];
      } else {
        link(basis, problem, row, rows + column, left);
        room[column] = Math.max(room[column] - left, 0);
      }
    }
  }
  for (let place = 0; place < openCount; place++) {
    link(basis, problem, rows + open[place], root, room[open[place]]);
  }
  basis.root = root;
  basis.relabel();
}
