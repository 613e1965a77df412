import { KEPT_SIDE, type Problem } from "../problem.js";

export const NONE = -1;

/**
 * A spanning tree of cells. Nodes are the rows, then the columns; the arc to a node's parent is
 * stored at that node. Rows without weight stay outside, at a potential that never attracts a pivot.
 *
 * Only a column may hang from an arc without flow. That makes the tree strongly feasible, which
 * rules out cycling on degenerate problems (Cunningham 1976).
 */
export class Basis {
  rows = 0;
  columns = 0;
  root = NONE;
  /** What a forbidden cell costs while it is in the tree; 0 until one is. */
  penalty = 0;
  /** No potential has been larger since this was last reset, so it bounds their rounding. */
  largestPotential = 0;
  /** How many nodes the last `relabel` listed in `order`. */
  listed = 0;
  pivots = 0;
  readonly parent: Int32Array;
  readonly depth: Int32Array;
  readonly order: Int32Array;
  readonly flow: Float64Array;
  readonly arcCost: Float64Array;
  readonly potential: Float64Array;
  /** The flows once pivoting has stopped, free of its rounding. */
  readonly masses: Float64Array;
  readonly scratch: Float64Array;
  private readonly firstChild: Int32Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(nodes: number) {
    this.parent = new Int32Array(nodes);
    this.depth = new Int32Array(nodes);
    this.order = new Int32Array(nodes + 1);
    this.flow = new Float64Array(nodes);
    this.arcCost = new Float64Array(nodes);
    this.potential = new Float64Array(nodes);
    this.masses = new Float64Array(nodes);
    this.scratch = new Float64Array(nodes);
    this.firstChild = new Int32Array(nodes);
    this.next = new Int32Array(nodes);
    this.previous = new Int32Array(nodes);
  }

  clear(rows: number, columns: number): void {
    this.rows = rows;
    this.columns = columns;
    this.root = NONE;
    this.penalty = this.listed = this.pivots = 0;
    for (let node = 0; node < rows + columns; node++) {
      this.parent[node] = this.firstChild[node] = NONE;
      this.flow[node] = this.depth[node] = 0;
      this.potential[node] = -Infinity;
    }
  }

  /** The row-major index of the arc from `node` to its parent. */
  cellOf(node: number): number {
    const parent = this.parent[node];
    return Math.min(node, parent) * this.columns + Math.max(node, parent) - this.rows;
  }

  attach(node: number, parent: number, flow: number, cost: number): void {
    const sibling = this.firstChild[parent];
    this.parent[node] = parent;
    this.flow[node] = flow;
    this.arcCost[node] = cost;
    this.next[node] = sibling;
    this.previous[node] = NONE;
    if (sibling !== NONE) this.previous[sibling] = node;
    this.firstChild[parent] = node;
  }

  detach(node: number): void {
    const next = this.next[node];
    const previous = this.previous[node];
    if (next !== NONE) this.previous[next] = previous;
    if (previous !== NONE) this.next[previous] = next;
    else this.firstChild[this.parent[node]] = next;
  }

  /**
   * Sets depths and potentials from `top` down, and lists those nodes in `order`, parents first.
   * Potentials are derived afresh rather than shifted, so rounding does not build up over pivots.
   */
  relabel(top: number): void {
    const { parent, depth, order, arcCost, potential, firstChild, next } = this;
    const isRoot = top === this.root;
    potential[top] = isRoot ? 0 : arcCost[top] - potential[parent[top]];
    depth[top] = isRoot ? 0 : depth[parent[top]] + 1;
    let largest = isRoot ? 0 : Math.max(this.largestPotential, Math.abs(potential[top]));
    order[0] = top;
    order[1] = firstChild[top];
    let listed = 2 + (order[1] >> 31);
    for (let place = 1; place < listed; place++) {
      const node = order[place];
      const above = parent[node];
      const own = arcCost[node] - potential[above];
      potential[node] = own;
      depth[node] = (depth[above] + 1) | 0;
      if (Math.abs(own) > largest) largest = Math.abs(own);
      // The shift is -1 for NONE, which unlists it. A branch here would be mispredicted half the time.
      const child = firstChild[node];
      order[listed] = child;
      listed = (listed + 1 + (child >> 31)) | 0;
      const sibling = next[node];
      order[listed] = sibling;
      listed = (listed + 1 + (sibling >> 31)) | 0;
    }
    this.largestPotential = largest;
    this.listed = listed;
  }

  /** A reduced cost closer to zero than this may have the wrong sign. */
  tolerance(): number {
    return (this.rows + this.columns + 4) * Number.EPSILON * this.largestPotential;
  }
}

let kept: Basis | undefined;

/** An empty tree, which the next call may overwrite. */
export function borrowBasis({ rows, columns }: Problem): Basis {
  kept ??= new Basis(2 * KEPT_SIDE);
  const basis = rows + columns > 2 * KEPT_SIDE ? new Basis(rows + columns) : kept;
  basis.clear(rows, columns);
  return basis;
}
