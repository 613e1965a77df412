import { bidForTasks } from "./bid.js";
import type { State } from "./workspace.js";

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
    if (taskOfAgent[agent] < 0 && !augment(state, agent, tasks)) return agent;
  }
  return -1;
}

/** Dijkstra's search from the free agent `start` to the nearest free task. False if there is none. */
function augment(state: State, start: number, tasks: number): boolean {
  const { costs, agentPrices, taskPrices, distances, reachedFrom, queue } = state;
  const agentOfTask = state.agentOfTask.all;
  for (let task = 0; task < tasks; task++) {
    distances[task] = Infinity;
    queue[task] = task;
  }

  let unsettled = tasks;
  let radius = 0;
  for (let agent = start; agent >= 0; agent = agentOfTask[queue[unsettled]]) {
    const offset = agent * tasks;
    const base = radius - agentPrices[agent];
    let nearest = 0;
    radius = Infinity;
    for (let place = 0; place < unsettled; place++) {
      const task = queue[place];
      const through = base + costs[offset + task] - taskPrices[task];
      let distance = distances[task];
      if (through < distance) {
        distance = through;
        distances[task] = through;
        reachedFrom[task] = agent;
      }
      if (distance <= radius && (distance < radius || winsTie(agentOfTask, task, queue[nearest]))) {
        radius = distance;
        nearest = place;
      }
    }
    if (radius === Infinity) return false;
    const settled = queue[nearest];
    queue[nearest] = queue[--unsettled];
    queue[unsettled] = settled;
  }

  agentPrices[start] = radius;
  for (let place = unsettled + 1; place < tasks; place++) {
    const task = queue[place];
    const slack = radius - distances[task];
    agentPrices[agentOfTask[task]] += slack;
    taskPrices[task] -= slack;
  }
  flipPath(state, queue[unsettled]);
  return true;
}

/** A free task ends the search, which keeps heavily tied costs fast. The lowest free one wins. */
function winsTie(agentOfTask: Int32Array, task: number, rival: number): boolean {
  return agentOfTask[task] < 0 && (agentOfTask[rival] >= 0 || task < rival);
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
