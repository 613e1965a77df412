import { bidForTasks } from "./bid.js";
import { BLOCK_BITS, type State } from "./workspace.js";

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

/**
 * Dijkstra's search from the free agent `start` to the nearest free task. False if there is none.
 * A free task wins a tie, which keeps heavily tied costs fast, and the lowest free one wins.
 */
function augment(state: State, start: number, tasks: number): boolean {
  const { costs, agentPrices, taskPrices, offers, distances, blockLeast, reachedFrom } = state;
  const { settled } = state;
  const agentOfTask = state.agentOfTask.all;
  for (let task = 0; task < tasks; task++) {
    offers[task] = distances[task] = blockLeast[task >> BLOCK_BITS] = Infinity;
  }

  let end = -1;
  let length = Infinity;
  let count = 0;
  for (let agent = start, radius = 0; ; ) {
    const offset = agent * tasks;
    const base = radius - agentPrices[agent];
    for (let task = 0; task < tasks; task++) {
      // `| 0` spares the hottest loop its overflow check.
      const offer = base + costs[(offset + task) | 0];
      if (offer >= offers[task]) continue;
      offers[task] = offer;
      const distance = offer - taskPrices[task];
      if (distance > length) continue;
      reachedFrom[task] = agent;
      if (agentOfTask[task] >= 0) {
        distances[task] = distance;
        if (distance < blockLeast[task >> BLOCK_BITS]) blockLeast[task >> BLOCK_BITS] = distance;
      } else if (distance < length || task < end) {
        length = distance;
        end = task;
      }
    }
    const nearest = takeNearest(state, tasks, length);
    if (nearest < 0) break;
    radius = offers[nearest] - taskPrices[nearest];
    offers[nearest] = -Infinity;
    state.radii[count] = radius;
    settled[count++] = nearest;
    agent = agentOfTask[nearest];
  }
  if (end < 0) return false;

  agentPrices[start] = length;
  for (let place = 0; place < count; place++) {
    const task = settled[place];
    const slack = length - state.radii[place];
    agentPrices[agentOfTask[task]] += slack;
    taskPrices[task] -= slack;
  }
  flipPath(state, end);
  return true;
}

/** Removes the least of `distances` and returns its task, or -1 if none is below `limit`. */
function takeNearest({ distances, blockLeast }: State, tasks: number, limit: number): number {
  let block = -1;
  let least = limit;
  for (let other = 0; other << BLOCK_BITS < tasks; other++) {
    if (blockLeast[other] >= least) continue;
    least = blockLeast[other];
    block = other;
  }
  if (block < 0) return -1;

  const first = block << BLOCK_BITS;
  const end = Math.min((block + 1) << BLOCK_BITS, tasks);
  let nearest = first;
  while (distances[nearest] !== least) nearest++;
  distances[nearest] = Infinity;
  let rest = Infinity;
  for (let task = first; task < end; task++) if (distances[task] < rest) rest = distances[task];
  blockLeast[block] = rest;
  return nearest;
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
