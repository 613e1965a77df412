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
  /** A ring of the nodes in preorder, where a subtree is a run of nodes deeper than its first. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(nodes: number) {
    this.parent = new Int32Array(nodes);
    this.depth = new Int32Array(nodes);
    this.order = new Int32Array(nodes);
    this.flow = new Float64Array(nodes);
    this.arcCost = new Float64Array(nodes);
    this.potential = new Float64Array(nodes);
    this.masses = new Float64Array(nodes);
    this.scratch = new Float64Array(nodes);
    this.next = new Int32Array(nodes);
    this.previous = new Int32Array(nodes);
  }

  clear(rows: number, columns: number): void {
    this.rows = rows;
    this.columns = columns;
    this.root = NONE;
    this.penalty = this.listed = this.pivots = 0;
    for (let node = 0; node < rows + columns; node++) {
      this.parent[node] = NONE;
      this.next[node] = this.previous[node] = node;
      this.flow[node] = this.depth[node] = 0;
      this.potential[node] = -Infinity;
    }
  }

  /** The row-major index of the arc from `node` to its parent. */
  cellOf(node: number): number {
    const parent = this.parent[node];
    return Math.min(node, parent) * this.columns + Math.max(node, parent) - this.rows;
  }

  /** Hangs the root of a separate tree from `parent`. */
  attach(node: number, parent: number, flow: number, cost: number): void {
    this.parent[node] = parent;
    this.flow[node] = flow;
    this.arcCost[node] = cost;
    this.join(this.previous[node], this.next[parent]);
    this.join(parent, node);
  }

  /**
   * Hangs a subtree from a node outside it, and sets its depths and potentials. These are derived
   * afresh rather than shifted, so rounding does not build up over pivots.
   */
  move(top: number, above: number, flow: number, cost: number): void {
    const { parent, depth, arcCost, potential, next } = this;
    const level = depth[top];
    const shift = depth[above] + 1 - level;
    parent[top] = above;
    arcCost[top] = cost;
    let largest = this.largestPotential;
    let last = top;
    for (let node = top; node === top || depth[node] > level; node = next[node]) {
      const own = arcCost[node] - potential[parent[node]];
      potential[node] = own;
      depth[node] += shift;
      if (Math.abs(own) > largest) largest = Math.abs(own);
      last = node;
    }
    this.largestPotential = largest;
    this.join(this.previous[top], next[last]);
    this.join(last, top);
    this.attach(top, above, flow, cost);
  }

  /** Sets every depth and potential from the root down, and lists the nodes in `order`, parents first. */
  relabel(): void {
    const { root, parent, depth, order, arcCost, potential, next } = this;
    this.largestPotential = potential[root] = depth[root] = 0;
    order[0] = root;
    this.listed = 1;
    for (let node = next[root]; node !== root; node = next[node]) {
      potential[node] = arcCost[node] - potential[parent[node]];
      depth[node] = depth[parent[node]] + 1;
      this.largestPotential = Math.max(this.largestPotential, Math.abs(potential[node]));
      order[this.listed++] = node;
    }
  }

  private join(first: number, second: number): void {
    this.next[first] = second;
    this.previous[second] = first;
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
