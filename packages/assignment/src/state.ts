/** The chosen cells, from either side. */
export interface Assignment {
  /** The sum of the chosen cells. */
  total: number;
  /** The column given to each row, or -1. */
  columnOfRow: Int32Array;
  /** The row given to each column, or -1. */
  rowOfColumn: Int32Array;
}

/** A search keeps the least distance in each block of 2⁴ tasks, so a step need not read them all. */
export const BLOCK_BITS = 4;

/** An array that is handed out at an exact length. Views are kept, since making one allocates. */
class Matches {
  readonly all: Int32Array;
  private readonly views: Int32Array[] = [];

  constructor(capacity: number) {
    this.all = new Int32Array(capacity);
  }

  first(length: number): Int32Array {
    if (length === this.all.length) return this.all;
    this.views[length] ??= this.all.subarray(0, length);
    return this.views[length];
  }
}

/**
 * The solver's arrays. It always minimises and matches every *agent* (a line of the shorter side)
 * to a *task* (a line of the longer side), so `costs` may be negated and transposed.
 */
export class State {
  readonly costs: Float64Array;
  readonly agentPrices: Float64Array;
  readonly taskPrices: Float64Array;
  /** In one search, each task's distance before its price is taken off. -Infinity once settled. */
  readonly offers: Float64Array;
  /** The distances of the held tasks that are reached and not settled. Infinity for the others. */
  readonly distances: Float64Array;
  /** The least of `distances` in each block of tasks. */
  readonly blockLeast: Float64Array;
  readonly reachedFrom: Int32Array;
  /** The settled tasks in the order of one search, and their distances. */
  readonly settled: Int32Array;
  readonly radii: Float64Array;
  readonly taskOfAgent: Matches;
  readonly agentOfTask: Matches;
  readonly result: Assignment;
  /** The nearest free task that a search has reached, or -1, and its distance. */
  end = -1;
  length = Infinity;

  constructor(
    readonly agents: number,
    readonly tasks: number,
  ) {
    this.costs = new Float64Array(agents * tasks);
    this.agentPrices = new Float64Array(agents);
    this.taskPrices = new Float64Array(tasks);
    this.offers = new Float64Array(tasks);
    this.distances = new Float64Array(tasks);
    this.blockLeast = new Float64Array((tasks >> BLOCK_BITS) + 1);
    this.reachedFrom = new Int32Array(tasks);
    this.settled = new Int32Array(agents);
    this.radii = new Float64Array(agents);
    this.taskOfAgent = new Matches(agents);
    this.agentOfTask = new Matches(tasks);
    this.result = {
      // Not 0: a field that changes from integer to fraction makes V8 discard compiled code.
      total: Number.NaN,
      columnOfRow: this.taskOfAgent.all,
      rowOfColumn: this.agentOfTask.all,
    };
  }
}
