export { type AssignOptions, assign } from "./assign.js";
export type { Costs } from "./costs.js";
export { type Assignment, createWorkspace, type Workspace } from "./workspace.js";
