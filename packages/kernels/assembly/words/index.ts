export { layer, opposition } from "./layer";
export { forgetRuns, readRuns, rememberRun } from "./runs";
export { likeness, raiseToSpelling } from "./spelling";
export { survey, weighContrasts } from "./survey";
