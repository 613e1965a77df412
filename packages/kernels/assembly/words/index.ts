export { layer, opposition } from "./layer";
export { likeness, raiseToSpelling } from "./spelling";
export { survey, weighContrasts } from "./survey";
