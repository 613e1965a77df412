import { bidForTasks } from "./bid.js";
import { findPath } from "./search.js";
import type { State } from "./state.js";

/**
 * Matches every agent to a task at the least cost. Returns -1, or an agent that cannot be matched.
 *
 * Shortest augmenting paths (Jonker and Volgenant 1987) in the rectangular form of Crouse (2016).
 * The prices are the dual variables: cost − agent's price − task's price is never negative for a
 * matched agent, and is zero on its match.
 */
export function solve(state: State, agents: number, tasks: number): number {
  bidForTasks(state, agents, tasks);
  const taskOfAgent = state.taskOfAgent.all;
  for (let agent = 0; agent < agents; agent++) {
    if (taskOfAgent[agent] >= 0) continue;
    const count = findPath(state, agent, tasks);
    if (state.end < 0) return agent;
    reprice(state, agent, count);
    flipPath(state, state.end);
  }
  return -1;
}

/** Makes the path from `start` cost nothing, by the prices of the `count` settled tasks. */
function reprice(state: State, start: number, count: number): void {
  const { agentPrices, taskPrices, settled, radii, length } = state;
  agentPrices[start] = length;
  for (let place = 0; place < count; place++) {
    const task = settled[place];
    const slack = length - radii[place];
    agentPrices[state.agentOfTask.all[task]] += slack;
    taskPrices[task] -= slack;
  }
}

/** Moves each agent on the path that ends at the free task `end` to the task it reached. */
function flipPath(state: State, end: number): void {
  const taskOfAgent = state.taskOfAgent.all;
  for (let task = end; task >= 0; ) {
    const agent = state.reachedFrom[task];
    const released = taskOfAgent[agent];
    taskOfAgent[agent] = task;
    state.agentOfTask.all[task] = agent;
    task = released;
  }
}
