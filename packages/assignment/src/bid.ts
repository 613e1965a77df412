import type { State } from "./state.js";

/** Bidding can go on almost for ever in tiny steps, so an agent's turn ends after this many bids. */
const MAXIMUM_BIDS = 16;

/**
 * A price rises by at most this many times the largest cost that was ever chosen.
 * Otherwise an unused 1e32 would enter the prices and swallow a difference of 1e-9.
 */
const MAXIMUM_RAISE = 16;

/**
 * Matches most agents without a search, by Jonker and Volgenant's augmenting row reduction:
 * an agent takes its cheapest task and makes it as dear as its second cheapest, and whoever held
 * that task bids next. Only held tasks change price, as the rectangular problem requires.
 */
export function bidForTasks(state: State, agents: number, tasks: number): void {
  const { costs, agentPrices, taskPrices } = state;
  const taskOfAgent = state.taskOfAgent.all;
  const agentOfTask = state.agentOfTask.all;
  for (let task = 0; task < tasks; task++) {
    taskPrices[task] = 0;
    agentOfTask[task] = -1;
  }

  let scale = 0;
  for (let newcomer = 0; newcomer < agents; newcomer++) {
    for (let agent = newcomer, bids = 0; agent >= 0; bids++) {
      taskOfAgent[agent] = -1;
      agentPrices[agent] = 0;
      if (bids === MAXIMUM_BIDS) break;

      const offset = agent * tasks;
      let least = Infinity;
      let second = Infinity;
      let cheapest = -1;
      for (let task = 0; task < tasks; task++) {
        const cost = costs[(offset + task) | 0] - taskPrices[task];
        if (cost >= second) continue;
        if (cost < least) {
          second = least;
          least = cost;
          cheapest = task;
        } else second = cost;
      }
      if (cheapest < 0) break;

      scale = Math.max(scale, Math.abs(costs[offset + cheapest]));
      const raise = Math.min(second - least, MAXIMUM_RAISE * scale);
      const outbid = agentOfTask[cheapest];
      if (raise === 0 && outbid >= 0) break;
      taskPrices[cheapest] -= raise;
      agentPrices[agent] = least + raise;
      taskOfAgent[agent] = cheapest;
      agentOfTask[cheapest] = agent;
      agent = outbid;
    }
  }
}
