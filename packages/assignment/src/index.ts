export { type AssignOptions, assign } from "./assign.js";
export type { Costs } from "./costs.js";
export type { Assignment } from "./state.js";
export { createWorkspace, type Workspace } from "./workspace.js";
