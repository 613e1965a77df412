import { inputError } from "@clsts/errors";
import { type Costs, copyCosts, costAt, shapeOf } from "./costs.js";
import { solve } from "./solve.js";
import { type Assignment, State } from "./state.js";
import { GrowingWorkspace, type Workspace } from "./workspace.js";

export interface AssignOptions {
  /** Find the largest total instead of the smallest. */
  maximize?: boolean;
  /** From `createWorkspace`. The result is then valid only until the workspace's next use. */
  workspace?: Workspace;
}

/**
 * Chooses min(rows, columns) cells, no two in one row or column, with the least total.
 * Infinity of either sign forbids a cell. An empty matrix gives a total of 0.
 * Takes O(n²·m) time at worst, for a shorter side n and a longer side m.
 *
 * @example
 * assign([[4, 1, 3], [2, 0, 5]]); // total 3, columnOfRow [1, 0], rowOfColumn [1, 0, -1]
 *
 * @throws `CLSTS_INVALID_COSTS` for a cell that is no number, `CLSTS_INFEASIBLE` when forbidden
 * cells leave no full assignment, and `CLSTS_TOO_LARGE` past 2²⁶ cells.
 */
export function assign(costs: Costs, options?: AssignOptions): Assignment {
  const { rows, columns } = shapeOf(costs);
  const transposed = rows > columns;
  const agents = transposed ? columns : rows;
  const tasks = transposed ? rows : columns;
  const workspace = options?.workspace;
  const state =
    workspace instanceof GrowingWorkspace
      ? workspace.reserve(agents, tasks)
      : new State(agents, tasks);

  copyCosts(state.costs, costs, rows, columns, options?.maximize ? -1 : 1);
  const stranded = solve(state, agents, tasks);
  if (stranded >= 0) {
    throw inputError(
      "CLSTS_INFEASIBLE",
      `The assignment is infeasible: forbidden cells leave ${transposed ? "column" : "row"} ` +
        `${stranded} (counted from 0) no partner. Give some of them a large finite cost.`,
    );
  }

  const { result, taskOfAgent, agentOfTask } = state;
  result.columnOfRow = (transposed ? agentOfTask : taskOfAgent).first(rows);
  result.rowOfColumn = (transposed ? taskOfAgent : agentOfTask).first(columns);
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const column = result.columnOfRow[row];
    if (column >= 0) total += costAt(costs, row, column);
  }
  result.total = total;
  return result;
}
