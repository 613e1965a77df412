import { type Basis, NONE } from "./basis.js";

/** Cells priced for one pivot, as a multiple of the square root of their number. */
const BLOCK_FACTOR = 3;

/** Brings the arc between two nodes into the tree, and sends all that fits round its cycle. */
export function pivot(basis: Basis, row: number, column: number, cost: number): void {
  const { rows, parent, depth, flow, arcCost } = basis;

  // Of the arcs that empty first, the one that leaves is the first met on going from the apex down
  // to the row and from the column back up. That keeps the tree strongly feasible.
  let step = Infinity;
  let leaving = NONE;
  let apex = row;
  for (let other = column; apex !== other; ) {
    if (depth[apex] > depth[other]) {
      if (apex < rows && flow[apex] <= step) {
        step = flow[apex];
        leaving = apex;
      }
      apex = parent[apex];
    } else {
      if (other >= rows && flow[other] < step) {
        step = flow[other];
        leaving = other;
      }
      other = parent[other];
    }
  }
  if (step > 0) {
    for (let node = row; node !== apex; node = parent[node]) {
      flow[node] += node < rows ? -step : step;
    }
    for (let node = column; node !== apex; node = parent[node]) {
      flow[node] += node < rows ? step : -step;
    }
  }

  // The subtree that was cut off now hangs from the new arc, so the path between them turns over.
  const top = leaving < rows ? row : column;
  let above = leaving < rows ? column : row;
  let carriedFlow = step;
  let carriedCost = cost;
  for (let node = top; above !== leaving; ) {
    const oldParent = parent[node];
    const oldFlow = flow[node];
    const oldCost = arcCost[node];
    basis.move(node, above, carriedFlow, carriedCost);
    carriedFlow = oldFlow;
    carriedCost = oldCost;
    above = node;
    node = oldParent;
  }
}

/**
 * Pivots until no reduced cost is negative beyond rounding, taking the best cell of each block of
 * rows in turn (Grigoriadis 1986). Returns false if that needs more than `maximumPivots` in all.
 * Either way, the whole tree is left listed in `basis.order`.
 */
export function improve(basis: Basis, costs: Float64Array, maximumPivots: number): boolean {
  const { rows, columns, potential } = basis;
  const blockRows = Math.ceil(BLOCK_FACTOR * Math.sqrt(rows / columns));
  let row = 0;
  for (;;) {
    let best = -basis.tolerance();
    let bestRow = NONE;
    let bestNode = NONE;
    for (let seen = 0; seen < rows && (seen < blockRows || bestRow === NONE); seen++) {
      const own = potential[row];
      const offset = row * columns - rows;
      let bar = best + own;
      // `| 0` spares the hottest loop its overflow checks.
      for (let node = rows, end = (rows + columns) | 0; node < end; node = (node + 1) | 0) {
        const value = costs[(offset + node) | 0] - potential[node];
        if (value < bar) {
          bar = value;
          bestNode = node;
          bestRow = row;
        }
      }
      if (bestRow === row) best = bar - own;
      if (++row === rows) row = 0;
    }
    if (bestRow === NONE) {
      // Large costs may have left the tree, and with them the need for so wide a tolerance.
      const before = basis.largestPotential;
      basis.relabel();
      if (basis.largestPotential * 16 >= before) return true;
    } else {
      if (basis.pivots >= maximumPivots) break;
      basis.pivots++;
      pivot(basis, bestRow, bestNode, costs[bestRow * columns + bestNode - rows]);
    }
  }
  basis.relabel();
  return false;
}
