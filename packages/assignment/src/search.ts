import { BLOCK_BITS, type State } from "./state.js";

/**
 * Dijkstra's search from the free agent `start` to the nearest free task, which it leaves in
 * `state.end`. A free task wins a tie, which keeps heavily tied costs fast, and the lowest free one
 * wins. Returns how many held tasks it settled on the way.
 */
export function findPath(state: State, start: number, tasks: number): number {
  const { taskPrices, offers, distances, blockLeast, settled, radii } = state;
  for (let task = 0; task < tasks; task++) {
    offers[task] = distances[task] = blockLeast[task >> BLOCK_BITS] = Infinity;
  }
  state.end = -1;
  state.length = Infinity;
  for (let agent = start, radius = 0, count = 0; ; count++) {
    relax(state, agent, radius - state.agentPrices[agent], tasks);
    const nearest = takeNearest(state, tasks);
    if (nearest < 0) return count;
    radius = offers[nearest] - taskPrices[nearest];
    offers[nearest] = -Infinity;
    radii[count] = radius;
    settled[count] = nearest;
    agent = state.agentOfTask.all[nearest];
  }
}

/** Offers every task the path through `agent`, at `base` plus their cost. */
function relax(state: State, agent: number, base: number, tasks: number): void {
  const { costs, taskPrices, offers, distances, blockLeast, reachedFrom } = state;
  const agentOfTask = state.agentOfTask.all;
  const offset = agent * tasks;
  for (let task = 0; task < tasks; task++) {
    // Most offers are no better, and passing over four in one turn saves a quarter of the time.
    // This stops at the first better one. `| 0` spares the loop its overflow checks.
    while (
      task + 4 < tasks &&
      base + costs[(offset + task) | 0] >= offers[task] &&
      base + costs[(offset + ++task) | 0] >= offers[task] &&
      base + costs[(offset + ++task) | 0] >= offers[task] &&
      base + costs[(offset + ++task) | 0] >= offers[task]
    ) {
      task++;
    }
    const offer = base + costs[(offset + task) | 0];
    if (offer >= offers[task]) continue;
    offers[task] = offer;
    const distance = offer - taskPrices[task];
    if (distance > state.length) continue;
    reachedFrom[task] = agent;
    if (agentOfTask[task] >= 0) {
      distances[task] = distance;
      if (distance < blockLeast[task >> BLOCK_BITS]) blockLeast[task >> BLOCK_BITS] = distance;
    } else if (distance < state.length || task < state.end) {
      state.length = distance;
      state.end = task;
    }
  }
}

/** Removes the least of `distances` and returns its task, or -1 if a free task is as near. */
function takeNearest({ distances, blockLeast, length }: State, tasks: number): number {
  let block = -1;
  let least = length;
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
