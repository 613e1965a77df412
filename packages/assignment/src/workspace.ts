import { MAXIMUM_CELLS } from "./costs.js";
import { State } from "./state.js";

/** Memory that `assign` reuses between calls. Its contents are private. */
export interface Workspace {
  readonly kind: "assignment workspace";
}

export class GrowingWorkspace implements Workspace {
  readonly kind = "assignment workspace";
  private state = new State(0, 0);

  reserve(agents: number, tasks: number): State {
    if (agents > this.state.agents || tasks > this.state.tasks) {
      const mostAgents = Math.max(agents, this.state.agents);
      const mostTasks = Math.max(tasks, this.state.tasks);
      const bothFit = mostAgents * mostTasks <= MAXIMUM_CELLS;
      this.state = bothFit ? new State(mostAgents, mostTasks) : new State(agents, tasks);
    }
    return this.state;
  }
}

/**
 * Memory for many calls of `assign`, which then allocates nothing for a size it has seen before.
 * A result lives in the workspace, so it is valid only until the next call that uses it.
 */
export function createWorkspace(): Workspace {
  return new GrowingWorkspace();
}
